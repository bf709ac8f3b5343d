import { parseJson } from "@triptych-mcp/core/base";
import {
  change,
  type Endpoint,
  Identified,
  jsonBody,
  restEndpoint,
  type Session,
} from "@triptych-mcp/core/google";
import { FILTERS_LIST, Nothing, readFilters } from "@triptych-mcp/core/google/rest";
import * as v from "valibot";
import { HarmlessFilter } from "../filters/rules.ts";
import type { LabelChange } from "../labels/model.ts";

const FILTERS_CREATE: Endpoint = {
  ...restEndpoint("filters.create", "POST", "/settings/filters", {
    units: 5,
    scopes: ["settings.basic"],
  }),
  permits: (body) => v.is(HarmlessFilter, parseJson(body)),
};
const FILTERS_DELETE = restEndpoint("filters.delete", "DELETE", "/settings/filters/{id}", {
  units: 5,
  scopes: ["settings.basic"],
});

export const filters = {
  listFilters: { endpoints: [FILTERS_LIST], run: readFilters },

  createFilter: {
    endpoints: [FILTERS_CREATE],
    async run(session: Session, query: string, action: LabelChange): Promise<string> {
      const body = jsonBody({ criteria: { query }, action });
      return (await change(session, { endpoint: FILTERS_CREATE, body, reply: Identified })).id;
    },
  },

  deleteFilter: {
    endpoints: [FILTERS_DELETE],
    async run(session: Session, id: string): Promise<void> {
      await change(session, { endpoint: FILTERS_DELETE, ids: { id }, reply: Nothing });
    },
  },
};
