import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import org.semanticweb.owlapi.apibinding.OWLManager;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.profiles.OWL2ELProfile;
import uk.ac.manchester.cs.owlapi.modularity.ModuleType;
import uk.ac.manchester.cs.owlapi.modularity.SyntacticLocalityModuleExtractor;

/** Fails unless a module is within OWL 2 EL, and is the one that the OWL API extracts from the whole ontology. */
class LocalityModule {
  public static void main(String[] paths) throws Exception {
    var manager = OWLManager.createOWLOntologyManager();
    var whole = manager.loadOntologyFromOntologyDocument(new File(paths[0]));
    var ours = manager.loadOntologyFromOntologyDocument(new File(paths[1]));
    Set<OWLEntity> seed = Set.of(manager.getOWLDataFactory().getOWLClass(IRI.create(Files.readString(Path.of(paths[2])))));
    var theirs = new HashSet<>(new SyntacticLocalityModuleExtractor(manager, whole, ModuleType.BOT).extract(new HashSet<>(seed)));
    theirs.removeIf(axiom -> !axiom.isLogicalAxiom());
    var violations = new OWL2ELProfile().checkOntology(ours).getViolations();
    System.out.printf("Of %d axioms, our module has %d and the OWL API's %d; %d outside OWL 2 EL%n",
        whole.getLogicalAxiomCount(), ours.getLogicalAxiomCount(), theirs.size(), violations.size());
    if (theirs.isEmpty() || !theirs.equals(ours.getLogicalAxioms()) || !violations.isEmpty()) System.exit(1);
  }
}
