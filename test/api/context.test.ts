import { expect, it, vi } from 'vitest';
import { numbered, startTestService } from '../support/test-service.ts';

it("asks once for the tenant's terminology, however many concepts a page names", async () => {
  const service = await startTestService();
  await service.store(numbered(['sertraline CAUSES nausea\nlithium CAUSES tremor']));
  const terminology = vi.fn(service.services.terminology);
  const page = await service
    .as('acme', undefined, { ...service.services, terminology })
    .ask('{ associations(collection: "posts") { nodes { subject { name } object { name } } } }');
  expect(page.nodes).toHaveLength(2);
  expect(terminology).toHaveBeenCalledTimes(1);
});
