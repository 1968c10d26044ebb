"""Reads the sample exports with rdflib, HermiT, pyRdfa and pybrat."""

import io
import json
import sys
from pathlib import Path

import owlready2
from pybrat.parser import BratParser
from pyRdfa import pyRdfa
from rdflib import OWL, RDF, Graph, Namespace

AN = Namespace("urn:anamnesis:vocabulary#")
OBAN = Namespace("http://purl.org/oban/")
SYNTAXES = {"turtle/graph.ttl": "turtle", "ntriples/graph.nt": "nt", "jsonld/graph.jsonld": "json-ld"}


def read(path: Path, syntax: str) -> Graph:
    return Graph().parse(data=path.read_bytes(), format=syntax)


def is_consistent(graph: Graph) -> bool:
    world = owlready2.World()
    triples = io.BytesIO(graph.serialize(format="xml", encoding="utf-8"))
    ontology = world.get_ontology(str(graph.value(None, RDF.type, OWL.Ontology))).load(fileobj=triples)
    assert len(list(ontology.classes())) > 50, "the ontology was not loaded"
    try:
        owlready2.sync_reasoner_hermit(world, debug=0)
    except owlready2.OwlReadyInconsistentOntologyError:
        return False
    return not list(world.inconsistent_classes())


def check_graph(folder: Path) -> Graph:
    graph, *others = (read(folder / name, syntax) for name, syntax in SYNTAXES.items())
    assert all(set(other) == set(graph) for other in others), "the syntaxes give different graphs"
    assert is_consistent(graph), "HermiT finds the graph inconsistent"
    graph.serialize(folder / "graph.rdf", format="xml")
    associations = len(set(graph.subjects(RDF.type, OBAN.association)))
    print(f"{folder.name}: three syntaxes give the same {len(graph)} triples ({associations} associations), consistent")
    return graph


def check_reasoner_can_fail(graph: Graph) -> None:
    denial = graph.value(None, RDF.type, AN.NegatedStatement)
    graph.add((denial, OBAN.association_has_subject, graph.value(denial, AN.subject)))
    assert not is_consistent(graph), "HermiT accepts a denial that is also an association"


def check_document(folder: Path) -> None:
    graph = read(folder / "ntriples/graph.nt", "nt")
    statements = {triple for triple in graph if ":document:" in triple[0]}
    with (folder / "html/document.html").open("rb") as page:
        in_page = pyRdfa(base="http://localhost/", media_type="text/html").graph_from_source(page)
    assert statements and statements <= set(in_page), "the page's RDFa lacks statements"

    [example] = BratParser(error="raise").parse(folder / "brat")
    text = (folder / "brat/document.txt").read_bytes().decode()
    assert example.entities and example.relations
    for entity in example.entities:
        assert " ".join(text[span.start : span.end] for span in entity.spans) == entity.mention

    annotations = json.loads((folder / "web_annotation/annotations.jsonld").read_bytes())["first"]["items"]
    for annotation in annotations:
        for target in annotation["target"] if annotation["motivation"] == "linking" else [annotation["target"]]:
            position, quote = target["selector"]
            assert text[position["start"] : position["end"]] == quote["exact"]
    print(f"{folder.name}: RDFa holds all {len(statements)} triples; brat's and the annotations' offsets fit the text")


samples = Path(sys.argv[1])
check_graph(samples / "plain")
check_reasoner_can_fail(check_graph(samples / "shared"))
check_document(samples / "story")
check_document(samples / "awkward")
