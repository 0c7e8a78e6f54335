# Gives GitHub the whole dependency tree, so that vulnerability alerts also cover what the POMs do not name.
name: Dependencies

on:
  push:
    branches: [main]

permissions:
  contents: write

jobs:
  submit:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - uses: advanced-security/maven-dependency-submission-action@v5
