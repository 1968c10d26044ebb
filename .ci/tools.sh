# Sourced by the scripts in this folder. Each function installs a tool under .cache/ the first time it is needed.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
CACHE=$PWD/.cache
mkdir -p "$CACHE"

# No check may reach an AWS account, or anything else but loopback.
export AWS_ACCESS_KEY_ID=testing AWS_SECRET_ACCESS_KEY=testing AWS_REGION=us-east-1 AWS_DEFAULT_REGION=us-east-1
export AWS_EC2_METADATA_DISABLED=true AWS_CONFIG_FILE=/dev/null AWS_SHARED_CREDENTIALS_FILE=/dev/null
export AWS_ENDPOINT_URL=http://127.0.0.1:9 CDK_DISABLE_CLI_TELEMETRY=true
export AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED=true
unset AWS_PROFILE AWS_SESSION_TOKEN

use_python_tools() {
  if ! cmp -s .ci/requirements.txt "$CACHE/python/requirements.txt"; then
    python3 -m venv "$CACHE/python"
    "$CACHE/python/bin/pip" install --quiet --disable-pip-version-check --requirement .ci/requirements.txt
    cp .ci/requirements.txt "$CACHE/python/"
  fi
  PATH=$CACHE/python/bin:$PATH
}

# Node 24, as in the functions' base image, at $NODE_24/bin/node.
install_node_24() {
  NODE_24=$CACHE/node-24
  [ -x "$NODE_24/bin/node" ] || micromamba create --quiet --yes --prefix "$NODE_24" --channel conda-forge nodejs=24
}

# Lambda's own runtime client, at $RUNTIME_CLIENT/index.mjs. It compiles with cmake, autoconf and g++.
install_runtime_client() {
  install_node_24
  RUNTIME_CLIENT=$CACHE/runtime-client/node_modules/aws-lambda-ric
  [ ! -e "$CACHE/runtime-client/built" ] || return 0
  if ! command -v autoreconf >/dev/null || ! command -v libtoolize >/dev/null || ! command -v cmake >/dev/null; then
    apt-get update -qq && apt-get install -qq --yes autoconf automake libtool cmake g++ make xz-utils
  fi
  npm install --prefix "$CACHE/runtime-client" --ignore-scripts --no-audit --loglevel error aws-lambda-ric@4.0.2
  local log=$CACHE/runtime-client/build.log
  (
    export PATH=$NODE_24/bin:$CACHE/runtime-client/node_modules/.bin:$PATH npm_config_nodedir=$NODE_24
    cd "$RUNTIME_CLIENT" && scripts/preinstall.sh && CPATH=$NODE_24/include scripts/postinstall.sh
  ) >"$log" 2>&1 || { tail -n 50 "$log"; return 1; }
  touch "$CACHE/runtime-client/built"
}

# Starts moto on a free loopback port until the script ends, and points the AWS SDK at it.
start_moto() {
  use_python_tools
  local port
  port=$(python3 -c 'import socket; s = socket.socket(); s.bind(("127.0.0.1", 0)); print(s.getsockname()[1])')
  moto_server -H 127.0.0.1 -p "$port" >"$CACHE/moto.log" 2>&1 &
  # shellcheck disable=SC2064 # The id is wanted now, not when the trap runs.
  trap "kill $!" EXIT
  export AWS_ENDPOINT_URL=http://127.0.0.1:$port
  curl --silent --fail --retry 60 --retry-delay 1 --retry-connrefused --noproxy '*' --output /dev/null "$AWS_ENDPOINT_URL/moto-api/"
}
