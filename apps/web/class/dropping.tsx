// Files and whole folders, chosen or dropped.
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { checkSize } from "../page/files";
import { t } from "../page/words";
import type { Files } from "./python";

type Found = [path: string, file: File][];
/** It is given a promise, so that a failure to read is shown as any other. */
type Take = (files: Promise<Files>) => unknown;

const MOST_BYTES = 256 * 2 ** 20;

async function filesUnder(entry: FileSystemEntry): Promise<Found> {
  if (entry.isFile) {
    const file = await new Promise<File>((...settle) =>
      (entry as FileSystemFileEntry).file(...settle),
    );
    return [[entry.fullPath.slice(1), file]];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: Found = [];
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((...settle) => reader.readEntries(...settle));
    if (some.length === 0) return found;
    for (const each of some) found.push(...(await filesUnder(each)));
  }
}

async function read(finding: Promise<Found[]>): Promise<Files> {
  const found = (await finding).flat();
  checkSize(
    found.reduce((sum, [, file]) => sum + file.size, 0),
    MOST_BYTES,
  );
  const files: Files = {};
  for (const [path, file] of found) files[path] = new Uint8Array(await file.arrayBuffer());
  return files;
}

function Chooser(props: { label: string; isFolder?: boolean; take: Take }): VNode {
  return (
    <label class="button">
      {props.label}
      <input
        type="file"
        class="unseen"
        multiple
        {...{ webkitdirectory: props.isFolder }}
        onChange={({ currentTarget: input }) => {
          const found: Found = [...(input.files ?? [])].map((file) => [
            file.webkitRelativePath || file.name,
            file,
          ]);
          if (found.length > 0) props.take(read(Promise.resolve([found])));
          input.value = "";
        }}
      />
    </label>
  );
}

/** While it is shown, it takes what is dropped anywhere on the page. */
export function DropZone({ invitation, take }: { invitation: string; take: Take }): VNode {
  useLayoutEffect(() => {
    const hear = ({ dataTransfer }: DragEvent): void => {
      const found = [...(dataTransfer?.items ?? [])].flatMap((item) => {
        const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
        return entry
          ? [filesUnder(entry)]
          : file
            ? [Promise.resolve<Found>([[file.name, file]])]
            : [];
      });
      if (found.length > 0) take(read(Promise.all(found)));
    };
    addEventListener("drop", hear);
    return () => removeEventListener("drop", hear);
  });
  return (
    <div class="drop-zone">
      <p>{invitation}</p>
      <div class="buttons">
        <Chooser label={t("Choose files")} take={take} />
        <Chooser label={t("Choose a folder")} isFolder take={take} />
      </div>
    </div>
  );
}
