import ca.uhn.fhir.context.FhirContext;
import ca.uhn.fhir.context.support.DefaultProfileValidationSupport;
import ca.uhn.fhir.validation.ResultSeverityEnum;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.TreeMap;
import org.hl7.fhir.common.hapi.validation.support.CommonCodeSystemsTerminologyService;
import org.hl7.fhir.common.hapi.validation.support.InMemoryTerminologyServerValidationSupport;
import org.hl7.fhir.common.hapi.validation.support.ValidationSupportChain;
import org.hl7.fhir.common.hapi.validation.validator.FhirInstanceValidator;

/** Validates a bundle a line with HL7's validator, against the R4 definitions in its jars and with no network. */
class FhirBundles {
  public static void main(String[] paths) throws Exception {
    var r4 = FhirContext.forR4();
    var support = new ValidationSupportChain(
        new DefaultProfileValidationSupport(r4),
        new InMemoryTerminologyServerValidationSupport(r4),
        new CommonCodeSystemsTerminologyService(r4));
    var validator = r4.newValidator().registerValidatorModule(new FhirInstanceValidator(support));
    if (validator.validateWithResult("{\"resourceType\":\"Bundle\",\"type\":\"wrong\"}").isSuccessful())
      throw new AssertionError("The validator accepts a bundle of an unknown type.");

    int bundles = 0;
    int invalid = 0;
    var warnings = new TreeMap<String, Integer>();
    for (var path : paths) {
      for (var bundle : Files.readAllLines(Path.of(path))) {
        var result = validator.validateWithResult(bundle);
        bundles++;
        if (!result.isSuccessful()) invalid++;
        for (var message : result.getMessages()) {
          if (message.getSeverity().compareTo(ResultSeverityEnum.ERROR) >= 0) System.out.println(message);
          if (message.getSeverity() == ResultSeverityEnum.WARNING)
            warnings.merge(String.valueOf(message.getMessageId()), 1, Integer::sum);
        }
      }
    }
    System.out.printf("%d bundles, %d invalid as FHIR R4. Warnings: %s%n", bundles, invalid, warnings);
    if (bundles == 0 || invalid > 0) System.exit(1);
  }
}
