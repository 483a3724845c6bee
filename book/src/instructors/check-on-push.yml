name: Nimm
on: push
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
      - run: cargo install --locked --git URL nimm --bin nimm
      - run: nimm check --stage 4 .
