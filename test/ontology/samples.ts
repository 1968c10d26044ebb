/** One small ontology of ours, in each format. */
export const OBO_FILE = String.raw`format-version: 1.2
ontology: vet

[Term]
id: VET:1
name: herd sign

[Term]
id: VET:2
name: flank quiver ! seen in goats
def: "A \"rippling\" of the flank." [url:http\://example.org/quiver]
synonym: "quivering flanks" EXACT []
synonym: "twitch" BROAD []
xref: UMLS_CUI:C0000001
is_a: VET:1 ! herd sign
relationship: located_in VET:4 {source="a book"}

[Term]
id: VET:3
name: obsolete wobble
is_obsolete: true

[Term]
id: VET:4
name: flank

[Term]
id: VET:5
name: flank sign
intersection_of: VET:1
intersection_of: located_in VET:4

[Typedef]
id: located_in
name: located in
xref: RO:0001025
`;

const OBO = 'http://purl.obolibrary.org/obo/';
const IN_FLANK = `<owl:Restriction><owl:onProperty rdf:resource="&obo;RO_0001025"/><owl:someValuesFrom rdf:resource="&obo;VET_4"/></owl:Restriction>`;

export const OWL_FILE = `<?xml version="1.0"?>
<!DOCTYPE rdf:RDF [<!ENTITY obo "${OBO}">]>
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:rdfs="http://www.w3.org/2000/01/rdf-schema#"
  xmlns:owl="http://www.w3.org/2002/07/owl#" xmlns:obo="${OBO}" xmlns:oio="http://www.geneontology.org/formats/oboInOwl#">
  <owl:ObjectProperty rdf:about="&obo;RO_0001025"><rdfs:label>located in</rdfs:label></owl:ObjectProperty>
  <owl:Class rdf:about="&obo;VET_1"><rdfs:label xml:lang="fr">signe</rdfs:label><rdfs:label xml:lang="en-GB">herd sign</rdfs:label></owl:Class>
  <owl:Class rdf:about="&obo;VET_2">
    <rdfs:label>flank quiver</rdfs:label>
    <obo:IAO_0000115>A "rippling" of the flank.</obo:IAO_0000115>
    <oio:hasExactSynonym>quivering flanks</oio:hasExactSynonym>
    <oio:hasBroadSynonym>twitch</oio:hasBroadSynonym>
    <oio:hasDbXref>UMLS_CUI:C0000001</oio:hasDbXref>
    <rdfs:subClassOf rdf:resource="&obo;VET_1"/>
    <rdfs:subClassOf>${IN_FLANK}</rdfs:subClassOf>
  </owl:Class>
  <owl:Class rdf:about="&obo;VET_3"><rdfs:label>obsolete wobble</rdfs:label><owl:deprecated>true</owl:deprecated></owl:Class>
  <owl:Class rdf:about="&obo;VET_4"><rdfs:label>flank</rdfs:label></owl:Class>
  <owl:Class rdf:about="&obo;VET_5">
    <rdfs:label>flank sign</rdfs:label>
    <owl:equivalentClass><owl:Class><owl:intersectionOf rdf:parseType="Collection">
      <rdf:Description rdf:about="&obo;VET_1"/>${IN_FLANK}
    </owl:intersectionOf></owl:Class></owl:equivalentClass>
  </owl:Class>
</rdf:RDF>
`;

const vet = (code: number) => `${OBO}VET_${code}`;
const LOCATED_IN = `${OBO}RO_0001025`;
const QUIVER = {
  definition: { val: 'A "rippling" of the flank.' },
  synonyms: [
    { pred: 'hasExactSynonym', val: 'quivering flanks' },
    { pred: 'hasBroadSynonym', val: 'twitch' },
  ],
  xrefs: [{ val: 'UMLS_CUI:C0000001' }],
};
const GRAPH = {
  edges: [
    { sub: vet(2), pred: 'is_a', obj: vet(1) },
    { sub: vet(2), pred: LOCATED_IN, obj: vet(4) },
  ],
  nodes: [
    { id: LOCATED_IN, lbl: 'located in', type: 'PROPERTY' },
    { id: vet(1), lbl: 'herd sign', type: 'CLASS' },
    { id: vet(2), lbl: 'flank quiver', type: 'CLASS', meta: QUIVER },
    { id: vet(3), lbl: 'obsolete wobble', type: 'CLASS', meta: { deprecated: true } },
    { id: vet(4), lbl: 'flank', type: 'CLASS' },
    { id: vet(5), lbl: 'flank sign', type: 'CLASS' },
  ],
  logicalDefinitionAxioms: [
    { definedClassId: vet(5), genusIds: [vet(1)], restrictions: [{ propertyId: LOCATED_IN, fillerId: vet(4) }] },
  ],
};
export const JSON_FILE = JSON.stringify({ graphs: [GRAPH] }, null, 1);

export const SKOS_FILE = `@prefix skos: <http://www.w3.org/2004/02/skos/core#> .
@prefix : <https://example.org/signs#> .
:scheme a skos:ConceptScheme ; skos:prefLabel "Signs" .
:sign a skos:Concept ; skos:prefLabel "herd sign"@en, "Zeichen"@de ; skos:narrower :quiver .
:quiver a skos:Concept ; skos:prefLabel "flank quiver"@en ; skos:altLabel "quivering flanks"@en .
`;

export const CSV_FILE = `id,name,type,synonyms,parent
1,zorbatrex,treatment,ZBX|Zorbex Forte,
2,flank quiver,symptom,quivering flanks,
3,nocturnal flank quiver,,,flank quiver
4,Insomnia,symptom,pillow fighting,
5,nausea,test,,
`;

const rf2 = (columns: string, rows: readonly string[]) =>
  [`id|effectiveTime|active|moduleId|${columns}`, ...rows].map((row) => `${row.replaceAll('|', '\t')}\r\n`).join('');
const NAMES = [
  '10|Clinical finding (finding)',
  '11|Withers rot (disorder)',
  '12|Withers structure (body structure)',
  '13|Body structure (body structure)',
  '14|Withers finding (finding)',
  '15|Hoof rot (disorder)',
  '20|Finding site (attribute)',
];
const LINKS = [
  '11|10|0|116680003',
  '11|12|1|20',
  '12|13|0|116680003',
  '14|10|0|116680003',
  '14|12|1|20',
  '15|10|0|116680003',
];

export const RF2_FILES = {
  'sct2_Concept_Snapshot_INT_20260101.txt': rf2('definitionStatusId', [
    ...NAMES.map(
      (it) => `${it.slice(0, 2)}|20260101|1|1|${it.startsWith('14') ? '900000000000073002' : '900000000000074008'}`,
    ),
    '16|20260101|0|1|900000000000074008',
  ]),
  'sct2_Description_Snapshot-en_INT_20260101.txt': rf2('conceptId|languageCode|typeId|term|caseSignificanceId', [
    ...NAMES.map((it, at) => `${at}|20260101|1|1|${it.replace('|', '|en|900000000000003001|')}|1`),
    '30|20260101|1|1|11|en|900000000000013009|Saddle "blight"|1',
    '31|20260101|0|1|11|en|900000000000013009|Old name|1',
  ]),
  'sct2_Relationship_Snapshot_INT_20260101.txt': rf2(
    'sourceId|destinationId|relationshipGroup|typeId|characteristicTypeId|modifierId',
    LINKS.map((it, at) => `${at}|20260101|1|1|${it}|900000000000011006|1`),
  ),
};

export const RRF_FILES = {
  'MRCONSO.RRF': `C1|ENG|S|L2|PF|S2|Y|A2||||MSH|ET|D9|Saddle blight|0|N||
C1|ENG|P|L1|PF|S1|Y|A1||||MSH|MH|D9|Withers rot|0|N||
C1|FRE|P|L3|PF|S3|Y|A3||||MSHFRE|MH|D9|Mal de garrot|0|N||
C1|ENG|S|L4|PF|S4|Y|A4||||MSH|ET|D9|Old name|0|O||
C2|ENG|P|L5|PF|S5|Y|A5||||MSH|MH|D8|Rot|0|N||
C3|ENG|P|L6|PF|S6|Y|A6||||MSH|MH|D7|Paris|0|N||
`,
  'MRSTY.RRF': 'C1|T047|B|Disease|AT1||\nC2|T047|B|Disease|AT2||\nC3|T083|A|Geographic Area|AT3||\n',
  'MRREL.RRF': 'C1|A1|AUI|PAR|C2|A5|AUI||R1||MSH|MSH|||N||\nC2|A5|AUI|CHD|C1|A1|AUI||R2||MSH|MSH|||N||\n',
};
