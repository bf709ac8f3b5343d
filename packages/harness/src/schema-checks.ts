import { AjvJsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/ajv";
import type {
  JsonSchemaType,
  JsonSchemaValidator,
  jsonSchemaValidator,
} from "@modelcontextprotocol/sdk/validation/types.js";

const ajv = new AjvJsonSchemaValidator();
const compiled = new Map<string, JsonSchemaValidator<unknown>>();

/**
 * The client's own checks of results, shared by every client of this process. Left alone, each
 * client compiles every tool's schema as it connects, which costs more than starting the server.
 */
export const sharedSchemaChecks: jsonSchemaValidator = {
  getValidator<T>(schema: JsonSchemaType): JsonSchemaValidator<T> {
    return (result) => {
      const key = JSON.stringify(schema);
      const check = compiled.get(key) ?? ajv.getValidator(schema);
      compiled.set(key, check);
      return (check as JsonSchemaValidator<T>)(result);
    };
  },
};
