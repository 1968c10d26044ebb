import java.io.File;
import org.semanticweb.owlapi.apibinding.OWLManager;
import org.semanticweb.owlapi.profiles.OWL2DLProfile;

/** Fails unless each file is within OWL 2 DL, which a reasoner does not check in full. */
class OwlProfile {
  public static void main(String[] paths) throws Exception {
    for (var path : paths) {
      var ontology = OWLManager.createOWLOntologyManager().loadOntologyFromOntologyDocument(new File(path));
      var violations = new OWL2DLProfile().checkOntology(ontology).getViolations();
      violations.stream().limit(10).forEach(System.out::println);
      System.out.printf("%d axioms, %d outside OWL 2 DL%n", ontology.getAxiomCount(), violations.size());
      if (!violations.isEmpty()) System.exit(1);
    }
  }
}
