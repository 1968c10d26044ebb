import type { Message } from '@aws-sdk/client-sqs';

/** An HTTP API event, in payload format 2.0. */
export const httpEvent = (method: string, path: string, headers: Record<string, string> = {}, body?: string) => ({
  version: '2.0',
  routeKey: `${method} ${path}`,
  rawPath: path,
  rawQueryString: '',
  headers: { host: 'example.execute-api.us-east-1.amazonaws.com', ...headers },
  requestContext: {
    http: { method, path, protocol: 'HTTP/1.1', sourceIp: '127.0.0.1' },
    requestId: 'test',
    stage: '$default',
  },
  body,
  isBase64Encoded: false,
});

export const sqsEvent = (messages: readonly Message[]) => ({
  Records: messages.map((message) => ({
    messageId: message.MessageId,
    receiptHandle: message.ReceiptHandle,
    body: message.Body,
    attributes: message.Attributes,
    messageAttributes: {},
    md5OfBody: message.MD5OfBody,
    eventSource: 'aws:sqs',
    eventSourceARN: 'arn:aws:sqs:us-east-1:123456789012:queue',
    awsRegion: 'us-east-1',
  })),
});
