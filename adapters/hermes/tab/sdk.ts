/** The little that the tab uses of what the dashboard gives its plugins. */
interface Dashboard {
  __HERMES_PLUGIN_SDK__: {
    React: {
      createElement(type: string, props: object): unknown;
      useRef<Value>(value: null): { current: Value };
      useLayoutEffect(effect: () => () => void, dependencies: []): void;
    };
    /** Adds the base path and the login, and leads to the login page when that has lapsed. */
    fetchJSON<Value>(path: string, init: RequestInit): Promise<Value>;
  };
  __HERMES_PLUGINS__: { register(name: string, component: () => unknown): void };
}

export const PLUGIN_NAME = "hermes-teammates";
export const { __HERMES_PLUGIN_SDK__: sdk, __HERMES_PLUGINS__: plugins } = window as unknown as Dashboard;
