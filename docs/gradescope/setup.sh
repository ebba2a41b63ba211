#!/bin/sh
# Gradescope runs this once, when it builds the autograder.
set -eu
apt-get update
# The default JDK of Gradescope's image is Java 11, which has no records.
apt-get install -y openjdk-17-jdk-headless
# A zip may lose the permission to run a program.
chmod +x "$(dirname "$0")/mazestep"
