import { FileUp } from 'lucide-react';
import { type DragEvent, useState } from 'react';
import { classes } from '../ui/format.ts';
import { Failure } from '../ui/states.tsx';

export function DropZone({ onFile }: { onFile: (file: File) => void }) {
  const [isOver, setIsOver] = useState(false);
  const [gotSeveral, setGotSeveral] = useState(false);
  function take(files: FileList | null) {
    setGotSeveral((files?.length ?? 0) > 1);
    if (files?.length === 1) onFile(files[0]!);
  }
  function drag(event: DragEvent) {
    event.preventDefault();
    setIsOver(event.type === 'dragover');
    if (event.type === 'drop') take(event.dataTransfer.files);
  }
  return (
    <>
      <label className={classes('drop-zone', isOver && 'over')} onDragOver={drag} onDragLeave={drag} onDrop={drag}>
        <FileUp />
        <strong>Drop a file here, or choose one</strong>
        <span className="hint">CSV, TSV, Excel, JSON, JSON Lines or plain text, gzipped or not</span>
        <input type="file" className="unseen" onChange={({ target }) => take(target.files)} />
      </label>
      {gotSeveral && <Failure error={{ message: 'Drop one file at a time.' }} />}
    </>
  );
}
