name: Bug report
description: Something in Hermes Teammates does not work as documented.
labels: [bug]
body:
  - type: markdown
    attributes:
      value: For a security fault, follow SECURITY.md instead. Leave out keys and private text.
  - type: textarea
    id: happened
    attributes:
      label: What happened
      description: The call or command, and its reply or error code.
    validations:
      required: true
  - type: textarea
    id: expected
    attributes:
      label: What you expected
    validations:
      required: true
  - type: textarea
    id: steps
    attributes:
      label: Steps to reproduce
  - type: input
    id: versions
    attributes:
      label: Versions
      description: Hermes, the plugin, Node and the operating system.
    validations:
      required: true
  - type: textarea
    id: doctor
    attributes:
      label: Doctor output
      description: What `hermes teammates doctor` prints.
      render: text
  - type: textarea
    id: settings
    attributes:
      label: Settings
      description: Only those that matter.
      render: yaml
