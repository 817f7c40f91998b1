/** A port with some methods replaced. The others are called on the port itself, which may be an instance of a class. */
export function overriding<Port extends object>(port: Port, methods: Partial<Port>): Port {
  return new Proxy(methods as Port, {
    get(replaced, name) {
      if (Object.hasOwn(replaced, name)) return Reflect.get(replaced, name);
      const member: unknown = Reflect.get(port, name);
      return typeof member === "function" ? member.bind(port) : member;
    },
  });
}
