#!/usr/bin/env bash
# Fills the folder ROOT with what an image needs to run the PostgreSQL that conda-forge has installed in PREFIX.
#
#   postgres-root.sh ROOT PREFIX
set -euo pipefail
root=$1 prefix=$2

# Its programs find their time zones only at the path where they were installed.
mkdir -p "$root/etc" "$root$prefix"
cp --archive "$prefix/." "$root$prefix"
# They use the machine's C library, and initdb needs a shell and a name for its user.
ldd "$prefix/bin/postgres" "$prefix/bin/psql" | grep --only-matching '\s/lib\S*' | sort --unique |
  xargs cp --parents --target-directory="$root" /bin/sh
echo postgres:x:26:26::/:/bin/sh >"$root/etc/passwd"
chmod --recursive a+rX "$root"
