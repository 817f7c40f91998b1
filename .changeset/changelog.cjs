// A changelog lists what users notice. The packages share one version, so it leaves out commits and dependency bumps.
module.exports = {
  getReleaseLine: async ({ summary }) => `- ${summary.trim().replaceAll("\n", "\n  ")}`,
  getDependencyReleaseLine: async () => "",
};
