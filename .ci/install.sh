# shellcheck shell=bash

# Installs Debian's packages, unless they are all there.
install_debian() {
  if ! dpkg -s "$@" >/dev/null 2>&1; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "$@"
  fi
}
