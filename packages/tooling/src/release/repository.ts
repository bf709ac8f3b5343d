/** Where the source is published. Only a workflow knows that. */
export interface Repository {
  url: string;
  /** The part of the MCP registry's names that the repository's owner may publish under. */
  namespace: string;
}

/** example.com belongs to no one, so a local build points at no stranger. */
export const PLACEHOLDER: Repository = {
  url: "https://example.com/triptych",
  namespace: "com.example",
};

export function repository(): Repository | undefined {
  const { GITHUB_SERVER_URL: host, GITHUB_REPOSITORY: name } = process.env;
  if (!host || !name) return undefined;
  return { url: `${host}/${name}`, namespace: `io.github.${name.split("/")[0]}` };
}
