import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { APIGatewayProxyEventV2, APIGatewayProxyStructuredResultV2 as Result } from 'aws-lambda';

const COMPRESS_FROM = 20_000;

/** An HTTP API compresses nothing itself, and the result of a long text only fits Lambda's limit this way. */
export async function compressed(result: Result, { headers }: APIGatewayProxyEventV2): Promise<Result> {
  if (
    !result.body ||
    result.body.length < COMPRESS_FROM ||
    !/\bgzip\b(?!;\s*q=0(?!\.0*[1-9]))/.test(headers?.['accept-encoding'] ?? '')
  )
    return result;
  const bytes = await promisify(gzip)(Buffer.from(result.body, result.isBase64Encoded ? 'base64' : 'utf8'), {
    level: 3,
  });
  return {
    ...result,
    headers: { ...result.headers, 'content-encoding': 'gzip', 'content-length': String(bytes.length) },
    body: bytes.toString('base64'),
    isBase64Encoded: true,
  };
}
