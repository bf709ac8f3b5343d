/**
 * Takes the place of the SDK's Ajv validator in the bundles, where it would be a third of start-up.
 * The SDK builds one for `elicitInput`, which is never called: each answer is checked by its asker.
 */
export class AjvJsonSchemaValidator {}
