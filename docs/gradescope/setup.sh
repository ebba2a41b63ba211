#!/bin/sh
# Gradescope runs this once, when it builds the autograder.
set -eu
apt-get update
apt-get install -y default-jdk-headless
# A zip may lose the permission to run a program.
chmod +x "$(dirname "$0")/mazestep"
