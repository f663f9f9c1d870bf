import { isRefusal, type Result } from "../../base/result";
import type { Campaign } from "../../campaign/engine/campaign";
import { readIllustration } from "../../formats/picture";

/** Keeps a picture of a scene or a character in the campaign's file, and returns its id. */
export async function keepIllustration({ store }: Campaign, source: Uint8Array): Promise<Result<string>> {
  const picture = await readIllustration(source);
  return isRefusal(picture) ? picture : (store.keepPicture(picture.id, picture.bytes) ?? picture.id);
}
