# The build context is the folder that infra/stage-image.ts fills. The stack chooses each function's handler.
FROM public.ecr.aws/lambda/nodejs:24
# Lambda runs as another user than the one who built the image.
COPY --chmod=755 . ${LAMBDA_TASK_ROOT}
