steps:
  - teammate: coder
    title: Make slug() drop punctuation
    body: In src/slug.js, "Hello, World!" must become "hello-world".
