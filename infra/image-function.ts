import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DockerImageAsset, Platform } from 'aws-cdk-lib/aws-ecr-assets';
import { Role, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import {
  Architecture,
  DockerImageCode,
  DockerImageFunction,
  LoggingFormat,
  type DockerImageFunctionProps,
} from 'aws-cdk-lib/aws-lambda';
import { LogGroup, type RetentionDays } from 'aws-cdk-lib/aws-logs';
import { RemovalPolicy } from 'aws-cdk-lib';
import type { Construct } from 'constructs';
import { stageImage } from './stage-image.ts';

export type FunctionOptions = Omit<DockerImageFunctionProps, 'code'> & { readonly bundle: string };

export const createLogGroup = (scope: Construct, id: string, retention: RetentionDays): LogGroup =>
  new LogGroup(scope, id, { retention, removalPolicy: RemovalPolicy.DESTROY });

function createImage(scope: Construct): DockerImageAsset {
  const directory = mkdtempSync(join(tmpdir(), 'anamnesis-image-'));
  stageImage(directory);
  const image = new DockerImageAsset(scope, 'Image', { directory, platform: Platform.LINUX_AMD64 });
  // The asset has been copied into the cloud assembly, unless staging is turned off.
  if (!scope.node.tryGetContext('aws:cdk:disable-asset-staging')) rmSync(directory, { recursive: true });
  return image;
}

/** Functions that share one image. Each has a log group of its own, and a role that at first can only write to it. */
export function imageFunctions(scope: Construct, logRetention: RetentionDays) {
  const image = createImage(scope);
  return (id: string, { bundle, ...props }: FunctionOptions): DockerImageFunction => {
    const logGroup = createLogGroup(scope, `${id}Logs`, logRetention);
    const role = new Role(scope, `${id}Role`, { assumedBy: new ServicePrincipal('lambda.amazonaws.com') });
    logGroup.grantWrite(role);
    return new DockerImageFunction(scope, id, {
      code: DockerImageCode.fromEcr(image.repository, { tagOrDigest: image.imageTag, cmd: [`dist/${bundle}.handler`] }),
      architecture: Architecture.X86_64,
      loggingFormat: LoggingFormat.JSON,
      logGroup,
      role,
      ...props,
    });
  };
}
