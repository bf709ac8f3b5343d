name: Bug report
description: A server or a command did something wrong.
body:
  - type: markdown
    attributes:
      value: >-
        Reports are public. Leave out tokens, credential files, addresses and real mail.
        If a message is read wrongly, write a small one of your own that shows the fault.
  - type: textarea
    id: what
    attributes:
      label: What happened, and what did you expect?
      description: Name the tool or command, and give the error's text if there was one.
    validations:
      required: true
  - type: input
    id: client
    attributes:
      label: MCP client and its version
  - type: textarea
    id: selftest
    attributes:
      label: The output of selftest
      description: >-
        Run the server's `selftest` with the flags that it normally has, such as
        `node packages/gmail-read/dist/gmail-read.js selftest --account default`. Paste the report,
        from the line with the version on. It holds no id, address, name, label or text.
        Do not paste the questions above it, which can quote mail. If it does not run, paste its error.
      render: text
    validations:
      required: true
