steps:
  - teammate: coder
    title: Make slug() drop punctuation
    body: In slug.js, "Hello, World!" must become "hello-world".
