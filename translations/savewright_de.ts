<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Advice</name>
    <message>
        <source>%1. The limits can be raised in Preferences.</source>
        <translation>%1. Die Grenzwerte lassen sich in den Einstellungen erhöhen.</translation>
    </message>
    <message>
        <source>%1. Choose the library in Preferences.</source>
        <translation>%1. Wählen Sie die Bibliothek in den Einstellungen.</translation>
    </message>
</context>
<context>
    <name>ApplyCommand</name>
    <message>
        <source>%1: would be changed</source>
        <translation>%1: würde geändert</translation>
    </message>
    <message>
        <source>%1: would stay as it is</source>
        <translation>%1: bliebe unverändert</translation>
    </message>
    <message>
        <source>Run a scenario on saves or folders of saves</source>
        <translation>Ein Szenario auf Spielstände oder Ordner mit Spielständen anwenden</translation>
    </message>
    <message>
        <source>Write the one result to this file</source>
        <translation>Das einzige Ergebnis in diese Datei schreiben</translation>
    </message>
    <message>
        <source>Write the results to this folder</source>
        <translation>Die Ergebnisse in diesen Ordner schreiben</translation>
    </message>
    <message>
        <source>Do everything but write</source>
        <translation>Alles ausführen, aber nichts schreiben</translation>
    </message>
</context>
<context>
    <name>AuditCommands</name>
    <message>
        <source>Mended: %1</source>
        <translation>Behoben: %1</translation>
    </message>
    <message>
        <source>Left as it is: %1</source>
        <translation>Unverändert gelassen: %1</translation>
    </message>
    <message>
        <source>List what the project, as it is today, would drop or misread</source>
        <translation>Auflisten, was das Projekt in seinem heutigen Stand verwerfen oder falsch lesen würde</translation>
    </message>
    <message>
        <source>Write a JUnit report</source>
        <translation>Einen JUnit-Bericht schreiben</translation>
    </message>
    <message>
        <source>Apply the project&apos;s renames and widenings that are certain</source>
        <translation>Die sicheren Umbenennungen und Typerweiterungen des Projekts anwenden</translation>
    </message>
</context>
<context>
    <name>ByteCommands</name>
    <message>
        <source>Write a byte array to a file</source>
        <translation>Ein Byte-Array in eine Datei schreiben</translation>
    </message>
    <message>
        <source>Write to this file; - is standard output</source>
        <translation>In diese Datei schreiben; - ist die Standardausgabe</translation>
    </message>
    <message>
        <source>Fill a byte array from a file</source>
        <translation>Ein Byte-Array aus einer Datei füllen</translation>
    </message>
</context>
<context>
    <name>ByteFiles</name>
    <message>
        <source>Extract Bytes</source>
        <translation>Bytes extrahieren</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 wurde geschrieben</translation>
    </message>
    <message>
        <source>Replace Bytes</source>
        <translation>Bytes ersetzen</translation>
    </message>
    <message>
        <source>Extract Bytes to a File…</source>
        <translation>Bytes in eine Datei extrahieren…</translation>
    </message>
    <message>
        <source>Replace Bytes from a File…</source>
        <translation>Bytes aus einer Datei ersetzen…</translation>
    </message>
</context>
<context>
    <name>ClipboardActions</name>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Paste &amp;Over</source>
        <translation>Darüber ein&amp;fügen</translation>
    </message>
    <message>
        <source>Give the selected row the copied value, whatever its name</source>
        <translation>Der ausgewählten Zeile den kopierten Wert geben, unabhängig vom Namen</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>Wird kopiert</translation>
    </message>
    <message>
        <source>The copy is not ready yet</source>
        <translation>Die Kopie ist noch nicht fertig</translation>
    </message>
    <message>
        <source>The clipboard holds nothing that can be pasted here</source>
        <translation>Die Zwischenablage enthält nichts, was sich hier einfügen lässt</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>error: %1</source>
        <translation>Fehler: %1</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>%1, as in --type Int</source>
        <translation>%1, etwa mit --type Int</translation>
    </message>
    <message>
        <source>%1; resave --salvage writes what can be read</source>
        <translation>%1; resave --salvage schreibt, was lesbar ist</translation>
    </message>
    <message>
        <source>%1; the --max-* options raise the limits</source>
        <translation>%1; die Optionen --max-* erhöhen die Grenzwerte</translation>
    </message>
    <message>
        <source>%1; --force writes it anyway</source>
        <translation>%1; --force schreibt es trotzdem</translation>
    </message>
    <message>
        <source>%1; rename also updates references</source>
        <translation>%1; rename aktualisiert auch die Verweise</translation>
    </message>
    <message>
        <source>%1; name it with --oodle LIBRARY or SAVEWRIGHT_OODLE</source>
        <translation>%1; nennen Sie sie mit --oodle LIBRARY oder SAVEWRIGHT_OODLE</translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>there is no option --%1; did you mean --%2?</source>
        <translation>die Option --%1 gibt es nicht; meinten Sie --%2?</translation>
    </message>
    <message>
        <source>there is no option --%1; put -- before a value that begins with two dashes</source>
        <translation>die Option --%1 gibt es nicht; setzen Sie -- vor einen Wert, der mit zwei Bindestrichen beginnt</translation>
    </message>
    <message>
        <source>--%1 takes no value</source>
        <translation>--%1 erwartet keinen Wert</translation>
    </message>
    <message>
        <source>--%1 needs a value</source>
        <translation>--%1 benötigt einen Wert</translation>
    </message>
    <message>
        <source>--%1 can be given only once</source>
        <translation>--%1 darf nur einmal angegeben werden</translation>
    </message>
    <message>
        <source>expected --param NAME=VALUE, found &quot;%1&quot;</source>
        <translation>erwartet: --param NAME=VALUE, gefunden: „%1“</translation>
    </message>
    <message>
        <source>this folder holds no saves</source>
        <translation>dieser Ordner enthält keine Spielstände</translation>
    </message>
    <message>
        <source>the format of this file is not known</source>
        <translation>das Format dieser Datei ist unbekannt</translation>
    </message>
    <message>
        <source>--prefer takes ours or theirs</source>
        <translation>--prefer erwartet ours oder theirs</translation>
    </message>
    <message>
        <source>give --clear-references or --keep-references, not both</source>
        <translation>geben Sie --clear-references oder --keep-references an, nicht beides</translation>
    </message>
    <message>
        <source>say where to write: -o OUT, or -o - for standard output</source>
        <translation>geben Sie das Ziel an: -o OUT oder -o - für die Standardausgabe</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>Fehler: %1</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>--%1 needs --scenario</source>
        <translation>--%1 benötigt --scenario</translation>
    </message>
    <message>
        <source>this scenario has no expect line, so there is nothing to check</source>
        <translation>dieses Szenario hat keine expect-Zeile, daher gibt es nichts zu prüfen</translation>
    </message>
    <message>
        <source>give only one of -o, --in-place and --out-dir</source>
        <translation>geben Sie nur eine der Optionen -o, --in-place und --out-dir an</translation>
    </message>
    <message>
        <source>say where to write: -o OUT, --in-place or --out-dir DIR; or give --dry-run</source>
        <translation>geben Sie das Ziel an: -o OUT, --in-place oder --out-dir DIR; oder verwenden Sie --dry-run</translation>
    </message>
    <message>
        <source>this makes several saves, so it needs --out-dir DIR</source>
        <translation>dies erzeugt mehrere Spielstände und benötigt daher --out-dir DIR</translation>
    </message>
    <message>
        <source>%1 would be written twice, from %2 and from %3</source>
        <translation>%1 würde zweimal geschrieben, aus %2 und aus %3</translation>
    </message>
    <message>
        <source>--in takes names, values, types or classes, not &quot;%1&quot;</source>
        <translation>--in erwartet names, values, types oder classes, nicht „%1“</translation>
    </message>
    <message>
        <source>no object has the class %1</source>
        <translation>kein Objekt hat die Klasse %1</translation>
    </message>
    <message>
        <source>this is a single value; a table needs an array of records</source>
        <translation>dies ist ein Einzelwert; eine Tabelle benötigt ein Array von Datensätzen</translation>
    </message>
    <message>
        <source>the table has no column %1</source>
        <translation>die Tabelle hat keine Spalte %1</translation>
    </message>
    <message>
        <source>table needs the PATH of an array, or --class</source>
        <translation>table benötigt den Pfad (PATH) eines Arrays oder --class</translation>
    </message>
    <message>
        <source>the output could not be written</source>
        <translation>die Ausgabe konnte nicht geschrieben werden</translation>
    </message>
    <message>
        <source>--%1: %2</source>
        <translation>--%1: %2</translation>
    </message>
    <message>
        <source>the output would replace this input; give it another name</source>
        <translation>die Ausgabe würde diese Eingabe ersetzen; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>there is no command %1; did you mean %2?</source>
        <translation>den Befehl %1 gibt es nicht; meinten Sie %2?</translation>
    </message>
    <message>
        <source>there is no command %1; savewright-cli help lists them</source>
        <translation>den Befehl %1 gibt es nicht; savewright-cli help listet alle auf</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>%1 fehlt</translation>
    </message>
    <message>
        <source>unexpected argument &quot;%1&quot;</source>
        <translation>unerwartetes Argument „%1“</translation>
    </message>
    <message>
        <source>give -o or --in-place, not both</source>
        <translation>geben Sie -o oder --in-place an, nicht beides</translation>
    </message>
    <message>
        <source>say where to write: -o OUT or --in-place</source>
        <translation>geben Sie das Ziel an: -o OUT oder --in-place</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>der Arbeitsspeicher reicht nicht aus</translation>
    </message>
    <message>
        <source>the bytes to overwrite are no longer in the save</source>
        <translation>die zu überschreibenden Bytes sind nicht mehr im Spielstand</translation>
    </message>
    <message>
        <source>the save has changed since the preview; nothing was replaced</source>
        <translation>der Spielstand hat sich seit der Vorschau geändert; nichts wurde ersetzt</translation>
    </message>
    <message>
        <source>the pasted cells reach beyond the table; nothing was pasted</source>
        <translation>die Zellen reichen über die Tabelle hinaus; nichts wurde eingefügt</translation>
    </message>
    <message>
        <source>the file is now of another format</source>
        <translation>die Datei hat jetzt ein anderes Format</translation>
    </message>
    <message>
        <source>the scenario has no expectations</source>
        <translation>das Szenario enthält keine Erwartungen</translation>
    </message>
    <message>
        <source>the save was read again meanwhile, so these edits no longer fit</source>
        <translation>der Spielstand wurde inzwischen neu gelesen, daher passen diese Änderungen nicht mehr</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>added</source>
        <translation>hinzugefügt</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>moved</source>
        <translation>verschoben</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>these rules are of version %1, and this Savewright reads version %2</source>
        <translation>diese Regeln haben Version %1, dieses Savewright liest Version %2</translation>
    </message>
    <message>
        <source>a tolerance is a number from 0 up, not %1</source>
        <translation>eine Toleranz ist eine Zahl ab 0, nicht %1</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 Bytes</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>from byte %1</source>
        <translation>ab Byte %1</translation>
    </message>
    <message>
        <source>position %1</source>
        <translation>Position %1</translation>
    </message>
    <message>
        <source>default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>named %1</source>
        <translation>mit Namen %1</translation>
    </message>
    <message>
        <source>removal list %1</source>
        <translation>Löschliste %1</translation>
    </message>
    <message>
        <source>%1 changed</source>
        <translation>%1 geändert</translation>
    </message>
    <message>
        <source>%1 added</source>
        <translation>%1 hinzugefügt</translation>
    </message>
    <message>
        <source>%1 removed</source>
        <translation>%1 entfernt</translation>
    </message>
    <message>
        <source>%1 moved</source>
        <translation>%1 verschoben</translation>
    </message>
    <message>
        <source>No differences</source>
        <translation>Keine Unterschiede</translation>
    </message>
    <message>
        <source>no edit can make this change</source>
        <translation>diese Änderung lässt sich durch keine Bearbeitung erreichen</translation>
    </message>
    <message>
        <source>this was left as it is, because the layout of other bytes depends on it</source>
        <translation>dies blieb unverändert, weil das Layout anderer Bytes davon abhängt</translation>
    </message>
    <message>
        <source>there is no place for this in the other save</source>
        <translation>dafür gibt es im anderen Spielstand keinen Platz</translation>
    </message>
    <message>
        <source>its outer is not in the other save; copy that first</source>
        <translation>der Outer fehlt im anderen Spielstand; kopieren Sie ihn zuerst</translation>
    </message>
    <message>
        <source>this would be left without its outer</source>
        <translation>dies bliebe ohne seinen Outer zurück</translation>
    </message>
    <message>
        <source>the save has changed since it was compared</source>
        <translation>der Spielstand hat sich seit dem Vergleich geändert</translation>
    </message>
    <message>
        <source>cannot read the file: %1</source>
        <translation>die Datei kann nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 bytes</source>
        <translation>die Datei überschreitet die Grenze von %1 Bytes</translation>
    </message>
    <message>
        <source>the file ends before its stated size</source>
        <translation>die Datei ist kürzer als angegeben</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>diese Datei gibt es nicht</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>dies ist ein Ordner, keine Datei</translation>
    </message>
    <message>
        <source>another program is writing the file; try again when it has finished</source>
        <translation>ein anderes Programm schreibt gerade die Datei; versuchen Sie es danach erneut</translation>
    </message>
    <message>
        <source>another program has changed the file since it was read</source>
        <translation>ein anderes Programm hat die Datei seit dem Lesen geändert</translation>
    </message>
    <message>
        <source>cannot write the file: %1</source>
        <translation>die Datei kann nicht geschrieben werden: %1</translation>
    </message>
    <message>
        <source>not saved, because no backup could be made in %1: %2</source>
        <translation>nicht gespeichert, weil in %1 keine Sicherung angelegt werden konnte: %2</translation>
    </message>
    <message>
        <source>the file name is empty</source>
        <translation>der Dateiname ist leer</translation>
    </message>
    <message>
        <source>the symbolic link leads in a circle</source>
        <translation>der symbolische Link führt im Kreis</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>die Datei ist schreibgeschützt</translation>
    </message>
    <message>
        <source>the folder %1 does not exist</source>
        <translation>der Ordner %1 existiert nicht</translation>
    </message>
    <message>
        <source>the folder %1 is read-only</source>
        <translation>der Ordner %1 ist schreibgeschützt</translation>
    </message>
    <message>
        <source>cannot create the folder %1</source>
        <translation>der Ordner %1 kann nicht angelegt werden</translation>
    </message>
    <message>
        <source>this was copied by a newer Savewright</source>
        <translation>dies wurde mit einem neueren Savewright kopiert</translation>
    </message>
    <message>
        <source>an element can only be pasted into an array, set or map</source>
        <translation>ein Element lässt sich nur in ein Array, ein Set oder eine Map einfügen</translation>
    </message>
    <message>
        <source>select the list of objects to paste into</source>
        <translation>wählen Sie die Objektliste aus, in die eingefügt werden soll</translation>
    </message>
    <message>
        <source>the outer %1 is not in this save, so the pasted object has none</source>
        <translation>der Outer %1 fehlt in diesem Spielstand, daher hat das eingefügte Objekt keinen</translation>
    </message>
    <message>
        <source>there is nothing to paste</source>
        <translation>es gibt nichts einzufügen</translation>
    </message>
    <message>
        <source>the value to edit is no longer in the save</source>
        <translation>der zu bearbeitende Wert ist nicht mehr im Spielstand</translation>
    </message>
    <message>
        <source>only a single value can be pasted over another</source>
        <translation>nur ein Einzelwert lässt sich über einen anderen einfügen</translation>
    </message>
    <message>
        <source>a %1 cannot be pasted over this %2</source>
        <translation>%1 lässt sich nicht über %2 einfügen</translation>
    </message>
    <message>
        <source>this is the whole save; name a part of it</source>
        <translation>dies ist der ganze Spielstand; geben Sie einen Teil davon an</translation>
    </message>
    <message>
        <source>this has a fixed place in the file; it cannot be removed, moved or copied</source>
        <translation>dies hat einen festen Platz in der Datei und lässt sich nicht entfernen, verschieben oder kopieren</translation>
    </message>
    <message>
        <source>nothing can be added here</source>
        <translation>hier lässt sich nichts hinzufügen</translation>
    </message>
    <message>
        <source>an optional holds at most one value</source>
        <translation>ein Optional enthält höchstens einen Wert</translation>
    </message>
    <message>
        <source>this holds no single value; name one of its parts</source>
        <translation>dies enthält keinen Einzelwert; geben Sie einen seiner Teile an</translation>
    </message>
    <message>
        <source>this is worked out when the file is saved, and cannot be set</source>
        <translation>dies wird beim Speichern berechnet und lässt sich nicht setzen</translation>
    </message>
    <message>
        <source>this cannot be changed, because the layout of other bytes depends on it</source>
        <translation>dies lässt sich nicht ändern, weil das Layout anderer Bytes davon abhängt</translation>
    </message>
    <message>
        <source>this name is fixed by the game&apos;s code</source>
        <translation>dieser Name ist durch den Code des Spiels festgelegt</translation>
    </message>
    <message>
        <source>%1 was rounded to %2, the nearest 32-bit float</source>
        <translation>%1 wurde auf %2 gerundet, den nächstliegenden 32-Bit-Float</translation>
    </message>
    <message>
        <source>the value does not fit this %1</source>
        <translation>der Wert passt nicht zum Typ %1</translation>
    </message>
    <message>
        <source>duplicate key: %1 is there already</source>
        <translation>doppelter Schlüssel: %1 ist bereits vorhanden</translation>
    </message>
    <message>
        <source>no unused key can be made up here; give the new element&apos;s key</source>
        <translation>hier lässt sich kein freier Schlüssel erzeugen; geben Sie den Schlüssel des neuen Elements an</translation>
    </message>
    <message>
        <source>%1 has a decimal comma; write a point</source>
        <translation>%1 enthält ein Dezimalkomma; verwenden Sie einen Punkt</translation>
    </message>
    <message>
        <source>expected %1 numbers, as in %2; found %3</source>
        <translation>erwartet: %1 Zahlen wie in %2; gefunden: %3</translation>
    </message>
    <message>
        <source>there is no element %1; the number of elements is %2</source>
        <translation>es gibt kein Element %1; die Anzahl der Elemente ist %2</translation>
    </message>
    <message>
        <source>this is not a text file, or its UTF-16 is cut short</source>
        <translation>dies ist keine Textdatei, oder ihr UTF-16 ist abgeschnitten</translation>
    </message>
    <message>
        <source>this is not a text file</source>
        <translation>dies ist keine Textdatei</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>kann nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>this is a list, whose elements have no names; use append</source>
        <translation>dies ist eine Liste, deren Elemente keine Namen haben; verwenden Sie append</translation>
    </message>
    <message>
        <source>a property cannot be named %1</source>
        <translation>eine Eigenschaft kann nicht %1 heißen</translation>
    </message>
    <message>
        <source>this is there already; use set to change it</source>
        <translation>dies ist bereits vorhanden; ändern Sie es mit set</translation>
    </message>
    <message>
        <source>this is not an array, set or map</source>
        <translation>dies ist weder Array noch Set noch Map</translation>
    </message>
    <message>
        <source>only objects and elements can be duplicated</source>
        <translation>nur Objekte und Elemente lassen sich duplizieren</translation>
    </message>
    <message>
        <source>this holds too much to follow; name a value in it</source>
        <translation>dies enthält zu viel, um es zu verfolgen; geben Sie einen Wert darin an</translation>
    </message>
    <message>
        <source>a newer version of Savewright wrote this file</source>
        <translation>eine neuere Version von Savewright hat diese Datei geschrieben</translation>
    </message>
    <message>
        <source>the record of unsaved edits is damaged</source>
        <translation>die Aufzeichnung der ungespeicherten Änderungen ist beschädigt</translation>
    </message>
    <message>
        <source>left out, because its place is gone: %1</source>
        <translation>ausgelassen, weil es die Stelle nicht mehr gibt: %1</translation>
    </message>
    <message>
        <source>does not hold %1 numbers</source>
        <translation>enthält nicht %1 Zahlen</translation>
    </message>
    <message>
        <source>%1 is not a number</source>
        <translation>%1 ist keine Zahl</translation>
    </message>
    <message>
        <source>reverting only this could break outers or references; use Undo</source>
        <translation>nur dies zurückzusetzen könnte Outer oder Referenzen beschädigen; verwenden Sie „Rückgängig“</translation>
    </message>
    <message>
        <source>expected a JSON array</source>
        <translation>JSON-Array erwartet</translation>
    </message>
    <message>
        <source>expected a JSON object</source>
        <translation>JSON-Objekt erwartet</translation>
    </message>
    <message>
        <source>expected a single value of type %1</source>
        <translation>Einzelwert vom Typ %1 erwartet</translation>
    </message>
    <message>
        <source>expected text, found %1</source>
        <translation>erwartet: Text, gefunden: %1</translation>
    </message>
    <message>
        <source>there is no %1</source>
        <translation>%1 gibt es nicht</translation>
    </message>
    <message>
        <source>no similar record has %1, so give its type, as in {&quot;@literal&quot;: {&quot;type&quot;: &quot;Int&quot;, &quot;value&quot;: 5}}</source>
        <translation>kein ähnlicher Datensatz hat %1; geben Sie den Typ an, z. B. {&quot;@literal&quot;: {&quot;type&quot;: &quot;Int&quot;, &quot;value&quot;: 5}}</translation>
    </message>
    <message>
        <source>this is not an export of Savewright: it lacks &quot;savewright&quot; or &quot;root&quot;</source>
        <translation>dies ist kein Export von Savewright: &quot;savewright&quot; oder &quot;root&quot; fehlt</translation>
    </message>
    <message>
        <source>this export is of version %1 and needs a newer Savewright</source>
        <translation>dieser Export hat Version %1 und benötigt ein neueres Savewright</translation>
    </message>
    <message>
        <source>this is the export of a %1 file, but the save is a %2 file</source>
        <translation>dies ist der Export einer Datei im Format %1, der Spielstand hat aber das Format %2</translation>
    </message>
    <message>
        <source>this would name another outer, because records have moved; the commands remove and duplicate keep objects sound</source>
        <translation>dies würde auf einen anderen Outer verweisen, weil Datensätze verschoben wurden; die Befehle remove und duplicate halten Objekte intakt</translation>
    </message>
    <message>
        <source>the import would damage the save: %1; the commands remove and duplicate keep objects sound</source>
        <translation>der Import würde den Spielstand beschädigen: %1; die Befehle remove und duplicate halten Objekte intakt</translation>
    </message>
    <message>
        <source>expected the end of the JSON text</source>
        <translation>Ende des JSON-Texts erwartet</translation>
    </message>
    <message>
        <source>expected a name in quotes</source>
        <translation>Name in Anführungszeichen erwartet</translation>
    </message>
    <message>
        <source>the closing quote is missing</source>
        <translation>das schließende Anführungszeichen fehlt</translation>
    </message>
    <message>
        <source>this is nested more than %1 deep</source>
        <translation>dies ist tiefer als %1 Ebenen verschachtelt</translation>
    </message>
    <message>
        <source>expected a colon</source>
        <translation>Doppelpunkt erwartet</translation>
    </message>
    <message>
        <source>expected a comma or %1</source>
        <translation>Komma oder %1 erwartet</translation>
    </message>
    <message>
        <source>expected a JSON value, found %1</source>
        <translation>erwartet: ein JSON-Wert, gefunden: %1</translation>
    </message>
    <message>
        <source>a literal has no member %1</source>
        <translation>ein Literal hat kein Feld %1</translation>
    </message>
    <message>
        <source>expected bytes as pairs of hex digits, found %1</source>
        <translation>erwartet: Bytes als Paare von Hexziffern, gefunden: %1</translation>
    </message>
    <message>
        <source>in a literal, %1 cannot be a list or an object</source>
        <translation>in einem Literal darf %1 weder Liste noch Objekt sein</translation>
    </message>
    <message>
        <source>expected a literal such as {&quot;type&quot;:&quot;Int&quot;,&quot;int&quot;:5}</source>
        <translation>Literal wie {&quot;type&quot;:&quot;Int&quot;,&quot;int&quot;:5} erwartet</translation>
    </message>
    <message>
        <source>a newer version of Savewright wrote this, so it is left as it is</source>
        <translation>eine neuere Version von Savewright hat dies geschrieben, daher bleibt es unverändert</translation>
    </message>
    <message>
        <source>both sides changed it</source>
        <translation>beide Seiten haben es geändert</translation>
    </message>
    <message>
        <source>both sides added it, with different values</source>
        <translation>beide Seiten haben es hinzugefügt, mit verschiedenen Werten</translation>
    </message>
    <message>
        <source>both sides moved it, to different places</source>
        <translation>beide Seiten haben es verschoben, an verschiedene Stellen</translation>
    </message>
    <message>
        <source>both sides renamed it</source>
        <translation>beide Seiten haben es umbenannt</translation>
    </message>
    <message>
        <source>ours removed it, and theirs changed it or what lies under it</source>
        <translation>unsere Seite hat es entfernt, die andere hat es oder etwas darunter geändert</translation>
    </message>
    <message>
        <source>theirs removed it, and ours changed it or what lies under it</source>
        <translation>die andere Seite hat es entfernt, unsere hat es oder etwas darunter geändert</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>nicht vorhanden</translation>
    </message>
    <message>
        <source>%1 more regions like this one are not decoded</source>
        <translation>%1 weitere Bereiche dieser Art sind nicht dekodiert</translation>
    </message>
    <message>
        <source>the transform holds a number that is not finite</source>
        <translation>die Transformation enthält eine nicht endliche Zahl</translation>
    </message>
    <message>
        <source>%1 bytes are not decoded: %2</source>
        <translation>%1 Bytes sind nicht dekodiert: %2</translation>
    </message>
    <message>
        <source>%1 bytes are not decoded</source>
        <translation>%1 Bytes sind nicht dekodiert</translation>
    </message>
    <message>
        <source>duplicate key: element %1 has the same one, and the game keeps only one</source>
        <translation>doppelter Schlüssel: Element %1 hat denselben, und das Spiel behält nur eines</translation>
    </message>
    <message>
        <source>the outers of %1 form a cycle</source>
        <translation>die Outer von %1 bilden einen Zyklus</translation>
    </message>
    <message>
        <source>the location holds a number that is not finite</source>
        <translation>die Position enthält eine nicht endliche Zahl</translation>
    </message>
    <message>
        <source>the reference leads to %1, which was removed or renamed</source>
        <translation>die Referenz zeigt auf das entfernte oder umbenannte Objekt %1</translation>
    </message>
    <message>
        <source>the object is no longer in the save</source>
        <translation>das Objekt ist nicht mehr im Spielstand</translation>
    </message>
    <message>
        <source>this is not the record of an object</source>
        <translation>dies ist nicht der Datensatz eines Objekts</translation>
    </message>
    <message>
        <source>the reference to %1 was cleared</source>
        <translation>die Referenz auf %1 wurde geleert</translation>
    </message>
    <message>
        <source>the reference to %1 now leads nowhere</source>
        <translation>die Referenz auf %1 zeigt jetzt ins Leere</translation>
    </message>
    <message>
        <source>%1 more references were cleared</source>
        <translation>%1 weitere Referenzen wurden geleert</translation>
    </message>
    <message>
        <source>%1 more references now lead nowhere</source>
        <translation>%1 weitere Referenzen zeigen jetzt ins Leere</translation>
    </message>
    <message>
        <source>an object cannot be moved under itself</source>
        <translation>ein Objekt lässt sich nicht unter sich selbst verschieben</translation>
    </message>
    <message>
        <source>the reference is no longer in the save</source>
        <translation>die Referenz ist nicht mehr im Spielstand</translation>
    </message>
    <message>
        <source>this is not a reference to an object</source>
        <translation>dies ist keine Referenz auf ein Objekt</translation>
    </message>
    <message>
        <source>expected %1 numbers here</source>
        <translation>hier werden %1 Zahlen erwartet</translation>
    </message>
    <message>
        <source>no rotation is saved with this location</source>
        <translation>zu dieser Position ist keine Rotation gespeichert</translation>
    </message>
    <message>
        <source>no scale is saved with this location</source>
        <translation>zu dieser Position ist keine Skalierung gespeichert</translation>
    </message>
    <message>
        <source>this is neither a transform nor a location</source>
        <translation>dies ist weder eine Transformation noch eine Position</translation>
    </message>
    <message>
        <source>a location, rotation or scale takes finite numbers</source>
        <translation>Position, Rotation und Skalierung benötigen endliche Zahlen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be true or false</source>
        <translation>„%1“ muss true oder false sein</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be the name of a field</source>
        <translation>„%1“ muss der Name eines Felds sein</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a string or a list of strings</source>
        <translation>„%1“ muss ein String oder eine Liste von Strings sein</translation>
    </message>
    <message>
        <source>a profile has no setting &quot;%1&quot; here</source>
        <translation>ein Profil hat hier keine Einstellung „%1“</translation>
    </message>
    <message>
        <source>each entry of &quot;records&quot; needs &quot;at&quot;, the path of its records</source>
        <translation>jeder Eintrag in &quot;records&quot; benötigt &quot;at&quot;, den Pfad seiner Datensätze</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a path: %2</source>
        <translation>„%1“ ist kein Pfad: %2</translation>
    </message>
    <message>
        <source>this is not valid JSON: %1</source>
        <translation>dies ist kein gültiges JSON: %1</translation>
    </message>
    <message>
        <source>the profile has version %1, and this Savewright reads version %2</source>
        <translation>das Profil hat Version %1, dieses Savewright liest Version %2</translation>
    </message>
    <message>
        <source>a profile is a JSON object with &quot;version&quot;: %1</source>
        <translation>ein Profil ist ein JSON-Objekt mit &quot;version&quot;: %1</translation>
    </message>
    <message>
        <source>a profile needs a list of &quot;records&quot;</source>
        <translation>ein Profil benötigt eine Liste &quot;records&quot;</translation>
    </message>
    <message>
        <source>the outer of %1 is missing: no object has the path %2</source>
        <translation>der Outer von %1 fehlt: kein Objekt hat den Pfad %2</translation>
    </message>
    <message>
        <source>the outer of %1 is missing: nothing has the number %2</source>
        <translation>der Outer von %1 fehlt: nichts hat die Nummer %2</translation>
    </message>
    <message>
        <source>%1 comes before its outer %2, so the game cannot load it</source>
        <translation>%1 steht vor seinem Outer %2, daher kann das Spiel es nicht laden</translation>
    </message>
    <message>
        <source>the outer of %1 is missing: its entry among the external outers is null</source>
        <translation>der Outer von %1 fehlt: sein Eintrag unter den externen Outern ist null</translation>
    </message>
    <message>
        <source>duplicate name: record %1 is also called %2, under the same outer</source>
        <translation>doppelter Name: Datensatz %1 heißt ebenfalls %2, unter demselben Outer</translation>
    </message>
    <message>
        <source>the reference leads nowhere: %1 has no saved child %2</source>
        <translation>die Referenz zeigt ins Leere: %1 hat kein gespeichertes Unterobjekt %2</translation>
    </message>
    <message>
        <source>the profile names the field %1, which none of these records has</source>
        <translation>das Profil nennt das Feld %1, das keiner dieser Datensätze hat</translation>
    </message>
    <message>
        <source>this list has %1 entries for %2 records, so edits do not keep it in step</source>
        <translation>diese Liste hat %1 Einträge für %2 Datensätze und wird daher bei Änderungen nicht angepasst</translation>
    </message>
    <message>
        <source>the save has room for only one such object</source>
        <translation>der Spielstand bietet nur Platz für ein solches Objekt</translation>
    </message>
    <message>
        <source>%1 belongs to the level, and is not saved here</source>
        <translation>%1 gehört zum Level und ist hier nicht gespeichert</translation>
    </message>
    <message>
        <source>%1 is part of the level, so the game may bring it back as it was at the start</source>
        <translation>%1 ist Teil des Levels, daher stellt das Spiel es möglicherweise im Anfangszustand wieder her</translation>
    </message>
    <message>
        <source>its outer must be in the same list of records</source>
        <translation>der Outer muss in derselben Liste von Datensätzen stehen</translation>
    </message>
    <message>
        <source>its outer must be a named object that is saved beside it</source>
        <translation>der Outer muss ein benanntes Objekt sein, das daneben gespeichert ist</translation>
    </message>
    <message>
        <source>no outer is saved for this object</source>
        <translation>für dieses Objekt ist kein Outer gespeichert</translation>
    </message>
    <message>
        <source>this object needs an outer, because its path starts with the outer&apos;s</source>
        <translation>dieses Objekt benötigt einen Outer, weil sein Pfad mit dem des Outers beginnt</translation>
    </message>
    <message>
        <source>the game needs each outer to come before its children</source>
        <translation>das Spiel verlangt, dass jeder Outer vor seinen Unterobjekten steht</translation>
    </message>
    <message>
        <source>the new outer has no list for objects of this kind</source>
        <translation>der neue Outer hat keine Liste für Objekte dieser Art</translation>
    </message>
    <message>
        <source>an actor belongs to its level, and cannot have another outer</source>
        <translation>ein Actor gehört zu seinem Level und kann keinen anderen Outer haben</translation>
    </message>
    <message>
        <source>there is already an object named %1 under the same outer</source>
        <translation>unter demselben Outer gibt es bereits ein Objekt namens %1</translation>
    </message>
    <message>
        <source>the save does not tell by what path to refer to %1</source>
        <translation>aus dem Spielstand geht nicht hervor, über welchen Pfad %1 zu referenzieren ist</translation>
    </message>
    <message>
        <source>its outer is not among the records before it, so it has none</source>
        <translation>sein Outer ist nicht unter den vorangehenden Datensätzen, daher hat es keinen</translation>
    </message>
    <message>
        <source>no name is saved for this object</source>
        <translation>für dieses Objekt ist kein Name gespeichert</translation>
    </message>
    <message>
        <source>an object&apos;s name cannot be empty or None, or hold quotes or any of . : / \</source>
        <translation>ein Objektname darf weder leer noch None sein und weder Anführungszeichen noch eines dieser Zeichen enthalten: . : / \</translation>
    </message>
    <message>
        <source>the save does not tell which level %1 is in; type its whole path</source>
        <translation>aus dem Spielstand geht nicht hervor, in welchem Level %1 liegt; geben Sie den vollständigen Pfad ein</translation>
    </message>
    <message>
        <source>these undecoded bytes refer to %1, and cannot be updated</source>
        <translation>diese nicht dekodierten Bytes verweisen auf %1 und lassen sich nicht aktualisieren</translation>
    </message>
    <message>
        <source>%1 more undecoded regions hold such references</source>
        <translation>%1 weitere nicht dekodierte Bereiche enthalten solche Referenzen</translation>
    </message>
    <message>
        <source>script refers to objects by name, so give this one a name first</source>
        <translation>Skripte verweisen über Namen auf Objekte; geben Sie diesem zuerst einen Namen</translation>
    </message>
    <message>
        <source>the copy source %1 is gone</source>
        <translation>die Kopiervorlage %1 gibt es nicht mehr</translation>
    </message>
    <message>
        <source>the object that this statement acts on is gone</source>
        <translation>das Objekt, auf das diese Anweisung wirkt, gibt es nicht mehr</translation>
    </message>
    <message>
        <source>the copy is created under the same condition as the original</source>
        <translation>die Kopie wird unter derselben Bedingung erzeugt wie das Original</translation>
    </message>
    <message>
        <source>another object is named %1, so what refers to that name was left as it is</source>
        <translation>ein anderes Objekt heißt %1, daher blieben Referenzen auf diesen Namen unverändert</translation>
    </message>
    <message>
        <source>the name %1 is not unique: %2 objects have it</source>
        <translation>der Name %1 ist nicht eindeutig: %2 Objekte tragen ihn</translation>
    </message>
    <message>
        <source>another object is named %1 already</source>
        <translation>ein anderes Objekt heißt bereits %1</translation>
    </message>
    <message>
        <source>this script mentions %1, and was left as it is</source>
        <translation>dieses Skript erwähnt %1 und blieb unverändert</translation>
    </message>
    <message>
        <source>the index %1 is too large</source>
        <translation>der Index %1 ist zu groß</translation>
    </message>
    <message>
        <source>expected / before %1; put a name with special characters in quotes</source>
        <translation>/ vor %1 erwartet; setzen Sie Namen mit Sonderzeichen in Anführungszeichen</translation>
    </message>
    <message>
        <source>the path has more than %1 segments</source>
        <translation>der Pfad hat mehr als %1 Segmente</translation>
    </message>
    <message>
        <source>expected a name before %1</source>
        <translation>Name vor %1 erwartet</translation>
    </message>
    <message>
        <source>the closing ] is missing</source>
        <translation>die schließende ] fehlt</translation>
    </message>
    <message>
        <source>expected an index such as [2] or a selector such as [Name=Hero]</source>
        <translation>Index wie [2] oder Selektor wie [Name=Hero] erwartet</translation>
    </message>
    <message>
        <source>%1 is not a path: %2</source>
        <translation>%1 ist kein Pfad: %2</translation>
    </message>
    <message>
        <source>unknown escape in quotes; write a backslash as \\</source>
        <translation>unbekannte Escape-Sequenz in Anführungszeichen; schreiben Sie einen Backslash als \\</translation>
    </message>
    <message>
        <source>expected one match, found %1; the first two are %2 and %3</source>
        <translation>erwartet: ein Treffer, gefunden: %1; die ersten beiden sind %2 und %3</translation>
    </message>
    <message>
        <source>there is no %1; for an element of this list, write %2/%3</source>
        <translation>%1 gibt es nicht; schreiben Sie für ein Element dieser Liste %2/%3</translation>
    </message>
    <message>
        <source>there is no %1; the number of values named %2 is %3</source>
        <translation>%1 gibt es nicht; die Anzahl der Werte namens %2 ist %3</translation>
    </message>
    <message>
        <source>there is no %1; did you mean %2?</source>
        <translation>%1 gibt es nicht; meinten Sie %2?</translation>
    </message>
    <message>
        <source>there is no %1; this is a list, so choose an element by its number, with * or with [Name=Value]</source>
        <translation>%1 gibt es nicht; dies ist eine Liste, wählen Sie ein Element über seine Nummer, mit * oder mit [Name=Value]</translation>
    </message>
    <message>
        <source>there is no %1; here are %2</source>
        <translation>%1 gibt es nicht; vorhanden sind %2</translation>
    </message>
    <message>
        <source>no element matches %1; did you mean %2?</source>
        <translation>kein Element passt zu %1; meinten Sie %2?</translation>
    </message>
    <message>
        <source>no element matches %1</source>
        <translation>kein Element passt zu %1</translation>
    </message>
    <message>
        <source>there is no %1, because these bytes are not decoded</source>
        <translation>%1 gibt es nicht, weil diese Bytes nicht dekodiert sind</translation>
    </message>
    <message>
        <source>there is no %1, because this is a single value</source>
        <translation>%1 gibt es nicht, weil dies ein Einzelwert ist</translation>
    </message>
    <message>
        <source>&quot;%1&quot; failed: found %2</source>
        <translation>„%1“ nicht erfüllt; gefunden: %2</translation>
    </message>
    <message>
        <source>expected +, -, * or /, found %1</source>
        <translation>erwartet: +, -, * oder /, gefunden: %1</translation>
    </message>
    <message>
        <source>the closing ) is missing</source>
        <translation>die schließende ) fehlt</translation>
    </message>
    <message>
        <source>%1 has a decimal comma; write %2</source>
        <translation>%1 enthält ein Dezimalkomma; schreiben Sie %2</translation>
    </message>
    <message>
        <source>expected a number, found %1</source>
        <translation>erwartet: eine Zahl, gefunden: %1</translation>
    </message>
    <message>
        <source>division by zero</source>
        <translation>Division durch null</translation>
    </message>
    <message>
        <source>the result is not a finite number</source>
        <translation>das Ergebnis ist keine endliche Zahl</translation>
    </message>
    <message>
        <source>arithmetic needs a number, but this holds %1</source>
        <translation>zum Rechnen ist eine Zahl nötig, dies enthält aber %1</translation>
    </message>
    <message>
        <source>a byte can only be read, set or removed</source>
        <translation>ein Byte lässt sich nur lesen, setzen oder entfernen</translation>
    </message>
    <message>
        <source>the path must end in the name of the new property</source>
        <translation>der Pfad muss mit dem Namen der neuen Eigenschaft enden</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>the scenario has no parameter %1; did you mean %2?</source>
        <translation>das Szenario hat keinen Parameter %1; meinten Sie %2?</translation>
    </message>
    <message>
        <source>the scenario has no parameter %1</source>
        <translation>das Szenario hat keinen Parameter %1</translation>
    </message>
    <message>
        <source>the parameter %1 has no default, so it needs a value</source>
        <translation>der Parameter %1 hat keinen Standardwert und benötigt daher einen Wert</translation>
    </message>
    <message>
        <source>this scenario is of version %1 and needs a newer Savewright</source>
        <translation>dieses Szenario hat Version %1 und benötigt ein neueres Savewright</translation>
    </message>
    <message>
        <source>expected param NAME or param NAME = VALUE</source>
        <translation>param NAME oder param NAME = VALUE erwartet</translation>
    </message>
    <message>
        <source>the default of a parameter cannot use another parameter</source>
        <translation>der Standardwert eines Parameters darf keinen anderen Parameter verwenden</translation>
    </message>
    <message>
        <source>expected the name of a scenario after include</source>
        <translation>nach include wird der Name eines Szenarios erwartet</translation>
    </message>
    <message>
        <source>%1 includes itself</source>
        <translation>%1 bindet sich selbst ein</translation>
    </message>
    <message>
        <source>too many scenarios are included</source>
        <translation>zu viele Szenarien sind eingebunden</translation>
    </message>
    <message>
        <source>the parameters have more than %1 combinations</source>
        <translation>die Parameter ergeben mehr als %1 Kombinationen</translation>
    </message>
    <message>
        <source>unexpected %1 after the closing quote</source>
        <translation>unerwartet nach dem schließenden Anführungszeichen: %1</translation>
    </message>
    <message>
        <source>the } after ${ is missing</source>
        <translation>die } nach ${ fehlt</translation>
    </message>
    <message>
        <source>there is no parameter %1; declare it with param</source>
        <translation>den Parameter %1 gibt es nicht; deklarieren Sie ihn mit param</translation>
    </message>
    <message>
        <source>unexpected %1 at the end of the line; put a name with spaces in quotes</source>
        <translation>%1 am Zeilenende ist unerwartet; setzen Sie Namen mit Leerzeichen in Anführungszeichen</translation>
    </message>
    <message>
        <source>%1 is not a verb; did you mean %2?</source>
        <translation>%1 ist kein Verb; meinten Sie %2?</translation>
    </message>
    <message>
        <source>expected a path after the verb</source>
        <translation>nach dem Verb wird ein Pfad erwartet</translation>
    </message>
    <message>
        <source>expected a value; write &quot;&quot; for empty text</source>
        <translation>Wert erwartet; schreiben Sie &quot;&quot; für leeren Text</translation>
    </message>
    <message>
        <source>expected ==, !=, &lt;, &lt;=, &gt;, &gt;=, contains, exists or absent after the path</source>
        <translation>nach dem Pfad wird ==, !=, &lt;, &lt;=, &gt;, &gt;=, contains, exists oder absent erwartet</translation>
    </message>
    <message>
        <source>expected =, +=, -=, *= or /= after the path; put a name with spaces in quotes</source>
        <translation>nach dem Pfad wird =, +=, -=, *= oder /= erwartet; setzen Sie Namen mit Leerzeichen in Anführungszeichen</translation>
    </message>
    <message>
        <source>%1 is in typographic quotes; write plain ones</source>
        <translation>%1 steht in typografischen Anführungszeichen; verwenden Sie gerade</translation>
    </message>
    <message>
        <source>expected PATH=VALUE, found %1</source>
        <translation>erwartet: PATH=VALUE, gefunden: %1</translation>
    </message>
    <message>
        <source>this reference no longer leads to an object (%1 such in all)</source>
        <translation>diese Referenz zeigt auf kein Objekt mehr (insgesamt betroffen: %1)</translation>
    </message>
    <message>
        <source>this is not a regular expression: %1 at character %2</source>
        <translation>dies ist kein regulärer Ausdruck: %1 bei Zeichen %2</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>abgebrochen</translation>
    </message>
    <message>
        <source>%1 bytes are left over</source>
        <translation>%1 Bytes bleiben übrig</translation>
    </message>
    <message>
        <source>needs %1 bytes, %2 remain</source>
        <translation>benötigt %1 Bytes, übrig sind %2</translation>
    </message>
    <message>
        <source>expected a bool (0 or 1), found %1</source>
        <translation>erwartet: ein Bool (0 oder 1), gefunden: %1</translation>
    </message>
    <message>
        <source>a count of %1 does not fit the %2 bytes that remain</source>
        <translation>eine Anzahl von %1 passt nicht in die verbleibenden %2 Bytes</translation>
    </message>
    <message>
        <source>expected a string, but it has no terminator</source>
        <translation>String erwartet, aber das Endezeichen fehlt</translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>at offset 0x%1</source>
        <translation>bei Offset 0x%1</translation>
    </message>
    <message>
        <source>is compressed with %1, which Savewright cannot read</source>
        <translation>ist mit %1 komprimiert, was Savewright nicht lesen kann</translation>
    </message>
    <message>
        <source>a compressed chunk has an impossible block size</source>
        <translation>ein komprimierter Chunk hat eine unmögliche Blockgröße</translation>
    </message>
    <message>
        <source>expected a compressed chunk like the first</source>
        <translation>komprimierter Chunk wie der erste erwartet</translation>
    </message>
    <message>
        <source>a compressed chunk&apos;s sizes disagree</source>
        <translation>die Größenangaben eines komprimierten Chunks widersprechen sich</translation>
    </message>
    <message>
        <source>compressed chunk %1 cannot be inflated</source>
        <translation>der komprimierte Chunk %1 lässt sich nicht entpacken</translation>
    </message>
    <message>
        <source>%1 bytes after the compressed data are not understood. If they hold a checksum, the game may reject the edited save.</source>
        <translation>%1 Bytes nach den komprimierten Daten sind unbekannt. Falls sie eine Prüfsumme enthalten, lehnt das Spiel den bearbeiteten Spielstand möglicherweise ab.</translation>
    </message>
    <message>
        <source>holds more than %1 bytes once unpacked, which is the limit</source>
        <translation>überschreitet entpackt die Grenze von %1 Bytes</translation>
    </message>
    <message>
        <source>the compressed data is cut short, damaged, or not of its declared size</source>
        <translation>die komprimierten Daten sind abgeschnitten, beschädigt oder haben nicht die angegebene Größe</translation>
    </message>
    <message>
        <source>%1 (in the file, at byte %2: %3)</source>
        <translation>%1 (in der Datei bei Byte %2: %3)</translation>
    </message>
    <message>
        <source>there is not enough memory to open it</source>
        <translation>der Arbeitsspeicher reicht zum Öffnen nicht aus</translation>
    </message>
    <message>
        <source>this value would change which fields the file holds</source>
        <translation>dieser Wert würde ändern, welche Felder die Datei enthält</translation>
    </message>
    <message>
        <source>the length of %1 cannot change, as this file has no %2</source>
        <translation>die Länge von %1 lässt sich nicht ändern, da %2 in dieser Datei fehlt</translation>
    </message>
    <message>
        <source>%1 counts several arrays, which must stay equally long</source>
        <translation>%1 zählt mehrere Arrays, die gleich lang bleiben müssen</translation>
    </message>
    <message>
        <source>%1 cannot hold the new length: %2</source>
        <translation>%1 kann die neue Länge nicht aufnehmen: %2</translation>
    </message>
    <message>
        <source>the layout does not fit this file, so an edit may not change its length</source>
        <translation>das Layout passt nicht zu dieser Datei, daher muss ihre Länge beim Bearbeiten gleich bleiben</translation>
    </message>
    <message>
        <source>%1 cannot be changed, because the layout of other bytes depends on it</source>
        <translation>%1 lässt sich nicht ändern, weil das Layout anderer Bytes davon abhängt</translation>
    </message>
    <message>
        <source>the value does not fit the layout: %1</source>
        <translation>der Wert passt nicht zum Layout: %1</translation>
    </message>
    <message>
        <source>SerializeBin needs the class of %1: read its name first, or declare its type</source>
        <translation>SerializeBin benötigt die Klasse von %1: lesen Sie zuerst den Namen, oder deklarieren Sie den Typ</translation>
    </message>
    <message>
        <source>the loop &quot;%1&quot; uses the archive, but how often it runs is not understood</source>
        <translation>die Schleife „%1“ verwendet das Archiv, aber die Zahl ihrer Durchläufe ist unklar</translation>
    </message>
    <message>
        <source>goto is not understood</source>
        <translation>goto wird nicht unterstützt</translation>
    </message>
    <message>
        <source>this goes back to fill in a size while saving; mark that field with @size</source>
        <translation>dies springt beim Speichern zurück, um eine Größe einzutragen; markieren Sie das Feld mit @size</translation>
    </message>
    <message>
        <source>this is written when saving, but nothing reads it when loading</source>
        <translation>dies wird beim Speichern geschrieben, aber beim Laden nicht gelesen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; decides what is read, but depends on more than constants and the fields read before it</source>
        <translation>„%1“ bestimmt, was gelesen wird, hängt aber nicht nur von Konstanten und zuvor gelesenen Feldern ab</translation>
    </message>
    <message>
        <source>@type needs a C++ type, found &quot;%1&quot;</source>
        <translation>@type benötigt einen C++-Typ, gefunden: „%1“</translation>
    </message>
    <message>
        <source>the layout declares %1 for %2 without its body, so the order of the members is assumed</source>
        <translation>das Layout deklariert %1 für %2 ohne Rumpf, daher wird die Reihenfolge der Member angenommen</translation>
    </message>
    <message>
        <source>the base %1 is not declared in the layout</source>
        <translation>die Basisklasse %1 ist im Layout nicht deklariert</translation>
    </message>
    <message>
        <source>%1 has no plain image in memory</source>
        <translation>%1 hat kein einfaches Speicherabbild</translation>
    </message>
    <message>
        <source>the type of %1 is not known; add its declaration to the layout, or say it with @type</source>
        <translation>der Typ von %1 ist unbekannt; ergänzen Sie die Deklaration im Layout, oder geben Sie ihn mit @type an</translation>
    </message>
    <message>
        <source>the type %1 is not declared in the layout; add it, or mark the member with @skip if it is not saved</source>
        <translation>der Typ %1 ist im Layout nicht deklariert; ergänzen Sie ihn, oder markieren Sie den Member mit @skip, falls er nicht gespeichert wird</translation>
    </message>
    <message>
        <source>expected a container such as TArray&lt;int32&gt; or TMap&lt;FName, float&gt;, found %1</source>
        <translation>erwartet: ein Container wie TArray&lt;int32&gt; oder TMap&lt;FName, float&gt;, gefunden: %1</translation>
    </message>
    <message>
        <source>@holds needs a struct that the layout declares, found &quot;%1&quot;</source>
        <translation>@holds benötigt ein im Layout deklariertes Struct, gefunden: „%1“</translation>
    </message>
    <message>
        <source>the enum %1 must be stored as one integer or one name</source>
        <translation>das Enum %1 muss als eine Ganzzahl oder ein Name gespeichert sein</translation>
    </message>
    <message>
        <source>the value of %1 cannot be worked out</source>
        <translation>der Wert von %1 lässt sich nicht ermitteln</translation>
    </message>
    <message>
        <source>expected &quot;@width float&quot; or &quot;@width double&quot;</source>
        <translation>„@width float“ oder „@width double“ erwartet</translation>
    </message>
    <message>
        <source>the array size &quot;%1&quot; is not a constant that the layout declares</source>
        <translation>die Array-Größe „%1“ ist keine im Layout deklarierte Konstante</translation>
    </message>
    <message>
        <source>this function reads nothing from an archive</source>
        <translation>diese Funktion liest nichts aus einem Archiv</translation>
    </message>
    <message>
        <source>&quot;%1&quot; uses the archive in a way that is not understood</source>
        <translation>„%1“ verwendet das Archiv auf eine nicht unterstützte Weise</translation>
    </message>
    <message>
        <source>the layout is too large</source>
        <translation>das Layout ist zu groß</translation>
    </message>
    <message>
        <source>the code is nested too deeply</source>
        <translation>der Code ist zu tief verschachtelt</translation>
    </message>
    <message>
        <source>@count names %1, which is no array, set or map</source>
        <translation>@count nennt %1, das weder Array noch Set noch Map ist</translation>
    </message>
    <message>
        <source>@magic needs a number or a string, as in &quot;uint32 Magic; // @magic 0x53415645&quot;</source>
        <translation>@magic benötigt eine Zahl oder einen String, z. B. „uint32 Magic; // @magic 0x53415645“</translation>
    </message>
    <message>
        <source>@%1 belongs on an integer, and names a later field</source>
        <translation>@%1 gehört an eine Ganzzahl und nennt ein späteres Feld</translation>
    </message>
    <message>
        <source>@%1 names %2, but no such field follows</source>
        <translation>@%1 nennt %2, aber es folgt kein solches Feld</translation>
    </message>
    <message>
        <source>expected a member such as &quot;int32 Gold;&quot;, found &quot;%1&quot;</source>
        <translation>erwartet: ein Member wie „int32 Gold;“, gefunden: „%1“</translation>
    </message>
    <message>
        <source>%1 has no part named %2 in this save</source>
        <translation>%1 hat in diesem Spielstand keinen Teil namens %2</translation>
    </message>
    <message>
        <source>the value is too large or nested too deeply</source>
        <translation>der Wert ist zu groß oder zu tief verschachtelt</translation>
    </message>
    <message>
        <source>%1 is made of parts, and cannot be %2</source>
        <translation>%1 besteht aus Teilen und kann nicht %2 sein</translation>
    </message>
    <message>
        <source>an object without a class has no properties</source>
        <translation>ein Objekt ohne Klasse hat keine Eigenschaften</translation>
    </message>
    <message>
        <source>expected a single value, found one with parts</source>
        <translation>erwartet: ein Einzelwert, gefunden: ein zusammengesetzter Wert</translation>
    </message>
    <message>
        <source>%1 must be %2 for this value</source>
        <translation>%1 muss für diesen Wert %2 sein</translation>
    </message>
    <message>
        <source>expected exactly %1 elements, found %2</source>
        <translation>erwartet: genau %1 Elemente, gefunden: %2</translation>
    </message>
    <message>
        <source>nothing in the file shows whether its vectors are floats or doubles, so new ones get floats; add &quot;// @width double&quot; to the layout for an Unreal Engine 5 game</source>
        <translation>die Datei lässt nicht erkennen, ob ihre Vektoren float oder double verwenden, daher erhalten neue float; ergänzen Sie für ein Spiel mit Unreal Engine 5 „// @width double“ im Layout</translation>
    </message>
    <message>
        <source>%1 says that this has %2 bytes, but it ends after %3</source>
        <translation>laut %1 hat dies %2 Bytes, es endet aber nach %3</translation>
    </message>
    <message>
        <source>a size of %1 does not fit the %2 bytes that remain</source>
        <translation>eine Größe von %1 passt nicht in die verbleibenden %2 Bytes</translation>
    </message>
    <message>
        <source>the layout takes more than %1 steps, which is the limit</source>
        <translation>das Layout überschreitet die Grenze von %1 Schritten</translation>
    </message>
    <message>
        <source>reading was stopped</source>
        <translation>das Lesen wurde abgebrochen</translation>
    </message>
    <message>
        <source>expected the magic value %1, found %2</source>
        <translation>erwartet: der Magic-Wert %1, gefunden: %2</translation>
    </message>
    <message>
        <source>expected a packed integer of at most 32 bits</source>
        <translation>gepackte Ganzzahl mit höchstens 32 Bit erwartet</translation>
    </message>
    <message>
        <source>expected no removed keys, found %1</source>
        <translation>erwartet: keine entfernten Schlüssel, gefunden: %1</translation>
    </message>
    <message>
        <source>the file&apos;s elements have %1 bytes each, the layout&apos;s %2</source>
        <translation>die Elemente der Datei haben je %1 Bytes, die des Layouts %2</translation>
    </message>
    <message>
        <source>has a count of %1, but the field that counts it says %2</source>
        <translation>hat die Anzahl %1, das zugehörige Zählfeld nennt aber %2</translation>
    </message>
    <message>
        <source>the size says that the data ends here, but %1 bytes follow</source>
        <translation>laut Größenangabe enden die Daten hier, es folgen aber %1 Bytes</translation>
    </message>
    <message>
        <source>the layout ends here, and %1 bytes are left over; they are kept as they are</source>
        <translation>das Layout endet hier, und %1 Bytes bleiben übrig; sie bleiben unverändert erhalten</translation>
    </message>
    <message>
        <source>the layout declares no struct, enum or function that uses an archive</source>
        <translation>das Layout deklariert kein Struct, kein Enum und keine Funktion, die ein Archiv verwendet</translation>
    </message>
    <message>
        <source>this comment is never closed</source>
        <translation>dieser Kommentar wird nie geschlossen</translation>
    </message>
    <message>
        <source>this &quot;%1&quot; is never closed</source>
        <translation>dieses „%1“ wird nie geschlossen</translation>
    </message>
    <message>
        <source>this &quot;%1&quot; closes nothing</source>
        <translation>dieses „%1“ schließt nichts</translation>
    </message>
    <message>
        <source>this #if has no #endif</source>
        <translation>zu diesem #if fehlt das #endif</translation>
    </message>
    <message>
        <source>what is serialized here depends on %1; give its value with #define</source>
        <translation>was hier serialisiert wird, hängt von %1 ab; geben Sie den Wert mit #define an</translation>
    </message>
    <message>
        <source>this #%1 has no #if</source>
        <translation>zu diesem #%1 fehlt das #if</translation>
    </message>
    <message>
        <source>the macro %1 expands too far</source>
        <translation>das Makro %1 expandiert zu weit</translation>
    </message>
    <message>
        <source>the layout rejects this in its test &quot;%1&quot; on line %2</source>
        <translation>das Layout lehnt dies in der Prüfung „%1“ in Zeile %2 ab</translation>
    </message>
    <message>
        <source>expected %1 elements, found %2</source>
        <translation>erwartet: %1 Elemente, gefunden: %2</translation>
    </message>
    <message>
        <source>%1 does not fit: %2</source>
        <translation>%1 passt nicht: %2</translation>
    </message>
    <message>
        <source>the class %1 is not declared in the layout</source>
        <translation>die Klasse %1 ist im Layout nicht deklariert</translation>
    </message>
    <message>
        <source>line %1 of the layout: %2</source>
        <translation>Zeile %1 des Layouts: %2</translation>
    </message>
    <message>
        <source>expected a value of %1 (%2) or its number, found %3</source>
        <translation>erwartet: ein Wert von %1 (%2) oder dessen Nummer, gefunden: %3</translation>
    </message>
    <message>
        <source>expected exactly %1 bytes, found %2</source>
        <translation>erwartet: genau %1 Bytes, gefunden: %2</translation>
    </message>
    <message>
        <source>the header would not read back, so nothing was written</source>
        <translation>der Header ließe sich nicht wieder lesen, daher wurde nichts geschrieben</translation>
    </message>
    <message>
        <source>a level has %1 object headers, but another number of bodies</source>
        <translation>ein Level hat %1 Objekt-Header, aber eine andere Anzahl von Objektinhalten</translation>
    </message>
    <message>
        <source>an object has a serialization control that is not known</source>
        <translation>ein Objekt hat eine unbekannte Serialisierungssteuerung</translation>
    </message>
    <message>
        <source>an object cannot be made from nothing; duplicate one instead</source>
        <translation>ein Objekt lässt sich nicht aus dem Nichts erzeugen; duplizieren Sie stattdessen eines</translation>
    </message>
    <message>
        <source>the result would not open (%1), so nothing was written</source>
        <translation>das Ergebnis ließe sich nicht öffnen (%1), daher wurde nichts geschrieben</translation>
    </message>
    <message>
        <source>the result would no longer be recognised as the same kind of file, so nothing was written</source>
        <translation>das Ergebnis würde nicht mehr als dieselbe Dateiart erkannt, daher wurde nichts geschrieben</translation>
    </message>
    <message>
        <source>the save is damaged (%1), so it is not written with changes; salvage it to a new file first</source>
        <translation>der Spielstand ist beschädigt (%1) und wird daher nicht mit Änderungen geschrieben; retten Sie ihn zuerst in eine neue Datei</translation>
    </message>
    <message>
        <source>there is not enough memory to write it</source>
        <translation>der Arbeitsspeicher reicht zum Schreiben nicht aus</translation>
    </message>
    <message>
        <source>this file is in Latin-1, which cannot hold &quot;%1&quot; (%2)</source>
        <translation>diese Datei ist in Latin-1 kodiert und kann „%1“ (%2) nicht aufnehmen</translation>
    </message>
    <message>
        <source>the text is not valid Unicode</source>
        <translation>der Text ist kein gültiges Unicode</translation>
    </message>
    <message>
        <source>a string in script cannot hold the character U+0000</source>
        <translation>ein String im Skript darf das Zeichen U+0000 nicht enthalten</translation>
    </message>
    <message>
        <source>script holds text, and cannot take bytes</source>
        <translation>ein Skript enthält Text und kann keine Bytes aufnehmen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a keyword of TorqueScript, and cannot be a name</source>
        <translation>„%1“ ist ein Schlüsselwort von TorqueScript und kann kein Name sein</translation>
    </message>
    <message>
        <source>%1 is not an identifier: use A-Z, digits and _, and no digit first</source>
        <translation>%1 ist kein Bezeichner: verwenden Sie A-Z, Ziffern und _, aber keine Ziffer am Anfang</translation>
    </message>
    <message>
        <source>this later assignment overrides the value</source>
        <translation>diese spätere Zuweisung überschreibt den Wert</translation>
    </message>
    <message>
        <source>the end of the statement</source>
        <translation>das Ende der Anweisung</translation>
    </message>
    <message>
        <source>a field, an object or &quot;}&quot;</source>
        <translation>ein Feld, ein Objekt oder „}“</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>ein Name</translation>
    </message>
    <message>
        <source>only objects, fields, assignments and calls can be renamed</source>
        <translation>nur Objekte, Felder, Zuweisungen und Aufrufe lassen sich umbenennen</translation>
    </message>
    <message>
        <source>expected %1, but the text ends</source>
        <translation>erwartet wird %1, aber der Text endet</translation>
    </message>
    <message>
        <source>this string is not closed on its line</source>
        <translation>dieser String wird in seiner Zeile nicht geschlossen</translation>
    </message>
    <message>
        <source>\x needs two hex digits, and \c a digit or one of r, p and o</source>
        <translation>\x benötigt zwei Hexziffern, \c eine Ziffer oder r, p oder o</translation>
    </message>
    <message>
        <source>expected %1, found %2</source>
        <translation>erwartet: %1, gefunden: %2</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>ein Wert</translation>
    </message>
    <message>
        <source>%1 is part of the object&apos;s declaration, and cannot be added on its own</source>
        <translation>%1 gehört zur Deklaration des Objekts und lässt sich nicht einzeln hinzufügen</translation>
    </message>
    <message>
        <source>script that is kept as it is: %1</source>
        <translation>Skript, das unverändert bleibt: %1</translation>
    </message>
    <message>
        <source>a value in script is one text, but &quot;%1&quot; has parts</source>
        <translation>ein Wert im Skript ist ein einzelner Text, „%1“ hat aber Teile</translation>
    </message>
    <message>
        <source>a condition must stand in parentheses</source>
        <translation>eine Bedingung muss in Klammern stehen</translation>
    </message>
    <message>
        <source>is nested more than %1 levels deep, which is the limit</source>
        <translation>überschreitet die Grenze von %1 Verschachtelungsebenen</translation>
    </message>
    <message>
        <source>an object holds only fields and objects; other statements stand outside it</source>
        <translation>ein Objekt enthält nur Felder und Objekte; andere Anweisungen stehen außerhalb</translation>
    </message>
    <message>
        <source>an object that has a condition or is assigned to a variable cannot be inside another</source>
        <translation>ein Objekt, das eine Bedingung hat oder einer Variablen zugewiesen wird, kann nicht in einem anderen stehen</translation>
    </message>
    <message>
        <source>script can be copied from a file, but not typed in</source>
        <translation>Skript lässt sich aus einer Datei kopieren, aber nicht eintippen</translation>
    </message>
    <message>
        <source>a datablock cannot hold objects</source>
        <translation>ein Datablock kann keine Objekte enthalten</translation>
    </message>
    <message>
        <source>outside an object, assign to a global such as $%1 or a member such as Player.%1</source>
        <translation>verwenden Sie außerhalb eines Objekts als Ziel eine globale Variable wie $%1 oder einen Member wie Player.%1</translation>
    </message>
    <message>
        <source>%1 is no function or method</source>
        <translation>%1 ist weder Funktion noch Methode</translation>
    </message>
    <message>
        <source>expected a date such as 2024-05-31T18:30:00, or its ticks; found %1</source>
        <translation>erwartet: ein Datum wie 2024-05-31T18:30:00 oder dessen Ticks; gefunden: %1</translation>
    </message>
    <message>
        <source>expected a GUID of 32 hex digits, found %1</source>
        <translation>erwartet: eine GUID aus 32 Hexziffern, gefunden: %1</translation>
    </message>
    <message>
        <source>expected Latin-1 text, found %1</source>
        <translation>erwartet: Latin-1-Text, gefunden: %1</translation>
    </message>
    <message>
        <source>undecoded bytes can only be overwritten: expected %1 bytes, found %2</source>
        <translation>nicht dekodierte Bytes lassen sich nur überschreiben; erwartet: %1 Bytes, gefunden: %2</translation>
    </message>
    <message>
        <source>expected a number from -%1 to %1 that a %2-bit float can hold, found %3</source>
        <translation>erwartet: eine Zahl von -%1 bis %1, die in einen %2-Bit-Float passt, gefunden: %3</translation>
    </message>
    <message>
        <source>expected a whole number from %1 to %2, found %3</source>
        <translation>erwartet: eine ganze Zahl von %1 bis %2, gefunden: %3</translation>
    </message>
    <message>
        <source>expected true or false, found %1</source>
        <translation>erwartet: true oder false, gefunden: %1</translation>
    </message>
    <message>
        <source>holds more values than can be indexed</source>
        <translation>enthält mehr Werte, als sich indizieren lassen</translation>
    </message>
    <message>
        <source>holds more than %1 values, which is the limit</source>
        <translation>überschreitet die Grenze von %1 Werten</translation>
    </message>
    <message>
        <source>internal error: the tree has %1 roots</source>
        <translation>interner Fehler: der Baum hat %1 Wurzeln</translation>
    </message>
    <message>
        <source>%1 does not fit a size field of %2 bytes</source>
        <translation>%1 passt nicht in ein Größenfeld von %2 Bytes</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a type; write one like Int, Str, Vector or Array(Name)</source>
        <translation>„%1“ ist kein Typ; schreiben Sie z. B. Int, Str, Vector oder Array(Name)</translation>
    </message>
    <message>
        <source>data that follows the actors</source>
        <translation>Daten, die auf die Actors folgen</translation>
    </message>
    <message>
        <source>the file does not say what this empty container holds; paste an element from a save that has one</source>
        <translation>die Datei gibt nicht an, was dieser leere Container aufnimmt; fügen Sie ein Element aus einem Spielstand ein, der eines hat</translation>
    </message>
    <message>
        <source>the value does not fit this save: %1</source>
        <translation>der Wert passt nicht zu diesem Spielstand: %1</translation>
    </message>
    <message>
        <source>holds no value</source>
        <translation>enthält keinen Wert</translation>
    </message>
    <message>
        <source>the layout of %1 is not known</source>
        <translation>das Layout von %1 ist unbekannt</translation>
    </message>
    <message>
        <source>%1 bytes that the game writes itself are not understood. If they hold a checksum or an offset, the game may reject the edited save.</source>
        <translation>%1 Bytes, die das Spiel selbst schreibt, sind unbekannt. Falls sie eine Prüfsumme oder einen Offset enthalten, lehnt das Spiel den bearbeiteten Spielstand möglicherweise ab.</translation>
    </message>
    <message>
        <source>The file does not record this type exactly; %1 is a guess that fits the bytes.</source>
        <translation>Die Datei gibt diesen Typ nicht genau an; %1 ist eine Vermutung, die zu den Bytes passt.</translation>
    </message>
    <message>
        <source>data that the game writes itself, after the properties</source>
        <translation>Daten, die das Spiel selbst nach den Eigenschaften schreibt</translation>
    </message>
    <message>
        <source>this save must name the exact type, which %1 does not give</source>
        <translation>dieser Spielstand benötigt den genauen Typ, den %1 nicht angibt</translation>
    </message>
    <message>
        <source>a value that is only partly decoded cannot be copied</source>
        <translation>ein nur teilweise dekodierter Wert lässt sich nicht kopieren</translation>
    </message>
    <message>
        <source>%1 was decoded by a layout, and cannot be written without it; duplicate it instead</source>
        <translation>%1 wurde mit einem Layout dekodiert und lässt sich ohne dieses nicht schreiben; duplizieren Sie es stattdessen</translation>
    </message>
    <message>
        <source>%1 holds undecoded bytes from another engine version, which cannot be converted</source>
        <translation>%1 enthält nicht dekodierte Bytes einer anderen Engine-Version, die sich nicht umwandeln lassen</translation>
    </message>
    <message>
        <source>%1 is not a property type; use Bool, Int, Int64, Float, Double, Str, Name, Text, Object, Vector, Enum(EName), Struct(Name), Array(Int), Map(Name,Int) or the like</source>
        <translation>%1 ist kein Eigenschaftstyp; verwenden Sie Bool, Int, Int64, Float, Double, Str, Name, Text, Object, Vector, Enum(EName), Struct(Name), Array(Int), Map(Name,Int) oder Ähnliches</translation>
    </message>
    <message>
        <source>expected the tag of a struct array&apos;s elements</source>
        <translation>Tag der Elemente eines Struct-Arrays erwartet</translation>
    </message>
    <message>
        <source>the tag says that there is no value</source>
        <translation>laut Tag gibt es keinen Wert</translation>
    </message>
    <message>
        <source>the file omits the element type, and no known one fits</source>
        <translation>die Datei nennt den Elementtyp nicht, und kein bekannter passt</translation>
    </message>
    <message>
        <source>%1 needs %2 bytes, %3 remain</source>
        <translation>%1 benötigt %2 Bytes, übrig sind %3</translation>
    </message>
    <message>
        <source>expected a soft object path</source>
        <translation>Soft Object Path erwartet</translation>
    </message>
    <message>
        <source>expected the name of a property or type</source>
        <translation>Name einer Eigenschaft oder eines Typs erwartet</translation>
    </message>
    <message>
        <source>expected a property type</source>
        <translation>Eigenschaftstyp erwartet</translation>
    </message>
    <message>
        <source>expected a property tag, but its size, index or flags are impossible</source>
        <translation>Eigenschafts-Tag erwartet, aber Größe, Index oder Flags sind unmöglich</translation>
    </message>
    <message>
        <source>%1 cannot be the name of a property</source>
        <translation>%1 kann nicht der Name einer Eigenschaft sein</translation>
    </message>
    <message>
        <source>text argument type %1 is not known</source>
        <translation>der Textargumenttyp %1 ist unbekannt</translation>
    </message>
    <message>
        <source>text history %1 is not known</source>
        <translation>die Text-History %1 ist unbekannt</translation>
    </message>
    <message>
        <source>expected a single %1, found a value with parts</source>
        <translation>erwartet: ein Einzelwert vom Typ %1, gefunden: ein zusammengesetzter Wert</translation>
    </message>
    <message>
        <source>the bytes do not look like this type</source>
        <translation>die Bytes sehen nicht nach diesem Typ aus</translation>
    </message>
    <message>
        <source>On loading, the game also drops these default entries: %1</source>
        <translation>Beim Laden verwirft das Spiel außerdem diese Standardeinträge: %1</translation>
    </message>
    <message>
        <source>this would not read back as it was edited, so nothing was written</source>
        <translation>dies ließe sich nicht so wieder lesen, wie es bearbeitet wurde, daher wurde nichts geschrieben</translation>
    </message>
    <message>
        <source>the game&apos;s own data, between properties</source>
        <translation>spieleigene Daten zwischen den Eigenschaften</translation>
    </message>
    <message>
        <source>%1 bytes around the compressed data are not understood. If they hold a checksum, the game may reject the edited save.</source>
        <translation>%1 Bytes um die komprimierten Daten sind unbekannt. Falls sie eine Prüfsumme enthalten, lehnt das Spiel den bearbeiteten Spielstand möglicherweise ab.</translation>
    </message>
    <message>
        <source>Equals the length of what follows, and is kept so on saving.</source>
        <translation>Entspricht der Länge des Folgenden und wird beim Speichern angepasst.</translation>
    </message>
    <message>
        <source>the game&apos;s own header</source>
        <translation>spieleigener Header</translation>
    </message>
    <message>
        <source>this holds compressed chunks inside a format of the game&apos;s own</source>
        <translation>dies enthält komprimierte Chunks in einem spieleigenen Format</translation>
    </message>
    <message>
        <source>this looks encrypted, or compressed in a way that Savewright does not know</source>
        <translation>dies scheint verschlüsselt oder auf eine Savewright unbekannte Weise komprimiert zu sein</translation>
    </message>
    <message>
        <source>this is a format of the game&apos;s own; a layout can describe it</source>
        <translation>dies ist ein spieleigenes Format; ein Layout kann es beschreiben</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>expected UTF-8 text</source>
        <translation>UTF-8-Text erwartet</translation>
    </message>
    <message>
        <source>%1 is not declared, so it is assumed to take no memory</source>
        <translation>%1 ist nicht deklariert, daher wird angenommen, dass es keinen Speicher belegt</translation>
    </message>
    <message>
        <source>the body should have %1 bytes, but has %2</source>
        <translation>der Datenteil sollte %1 Bytes haben, hat aber %2</translation>
    </message>
    <message>
        <source>say what to compare it with: --project PATH</source>
        <translation>geben Sie an, womit verglichen werden soll: --project PATH</translation>
    </message>
    <message>
        <source>skipped: links to folders, pipes and devices are read only where they are named</source>
        <translation>übersprungen: Links auf Ordner, Pipes und Geräte werden nur gelesen, wenn sie genannt sind</translation>
    </message>
    <message>
        <source>choose one of --%1 and --%2</source>
        <translation>wählen Sie entweder --%1 oder --%2</translation>
    </message>
    <message>
        <source>say what to describe: --project PATH</source>
        <translation>geben Sie an, was beschrieben werden soll: --project PATH</translation>
    </message>
    <message>
        <source>--textconv takes no PATH and no --json</source>
        <translation>--textconv erlaubt weder PATH noch --json</translation>
    </message>
    <message>
        <source>more of the project&apos;s files were skipped, %1 in all; the command schema lists them</source>
        <translation>weitere Dateien des Projekts wurden übersprungen, insgesamt %1; der Befehl schema listet sie auf</translation>
    </message>
    <message>
        <source>%1 has no %2 any more, so its value is dropped</source>
        <translation>%1 hat kein %2 mehr, daher wird der Wert verworfen</translation>
    </message>
    <message>
        <source>%2 of %1 is transient now, so its value is dropped</source>
        <translation>%2 von %1 ist jetzt transient, daher wird der Wert verworfen</translation>
    </message>
    <message>
        <source>%2 of %1 has only %3 elements now, so this one is dropped</source>
        <translation>%2 von %1 hat jetzt nur %3 Elemente, daher wird dieses verworfen</translation>
    </message>
    <message>
        <source>%1 was saved as %2, and is %3 now</source>
        <translation>%1 wurde als %2 gespeichert und ist jetzt %3</translation>
    </message>
    <message>
        <source>%1 is now %2, and loads only as long as the redirect stays</source>
        <translation>%1 heißt jetzt %2 und wird nur geladen, solange die Umleitung besteht</translation>
    </message>
    <message>
        <source>%1 is now %2, and a packaged game may drop it</source>
        <translation>%1 heißt jetzt %2, und ein paketiertes Spiel verwirft es womöglich</translation>
    </message>
    <message>
        <source>the project does not declare %1, so its own properties were not compared</source>
        <translation>das Projekt deklariert %1 nicht, daher wurden dessen eigene Eigenschaften nicht verglichen</translation>
    </message>
    <message>
        <source>%1 (more places: %2)</source>
        <translation>%1 (weitere Stellen: %2)</translation>
    </message>
    <message>
        <source>cannot read the folder: %1</source>
        <translation>der Ordner kann nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>the name is not UTF-8, so it cannot be opened; rename it</source>
        <translation>der Name ist kein UTF-8, daher lässt sich die Datei nicht öffnen; benennen Sie sie um</translation>
    </message>
    <message>
        <source>there is no such file; the symbolic link leads nowhere</source>
        <translation>diese Datei gibt es nicht; der symbolische Link führt ins Leere</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>Compared under these rules:</source>
        <translation>Verglichen nach diesen Regeln:</translation>
    </message>
    <message>
        <source>expected the paths of two objects, with a space between them</source>
        <translation>die Pfade zweier Objekte erwartet, durch ein Leerzeichen getrennt</translation>
    </message>
    <message>
        <source>expected &quot;ignore PATH&quot;, &quot;tolerance NUMBER&quot;, &quot;ignore-moves&quot;, &quot;pair PATH PATH&quot; or &quot;part PATH PATH&quot;, found %1</source>
        <translation>„ignore PATH“, „tolerance NUMBER“, „ignore-moves“, „pair PATH PATH“ oder „part PATH PATH“ erwartet, gefunden: %1</translation>
    </message>
    <message>
        <source>%1 (filtered out: %2)</source>
        <translation>%1 (herausgefiltert: %2)</translation>
    </message>
    <message>
        <source>Outside any object</source>
        <translation>Außerhalb aller Objekte</translation>
    </message>
    <message>
        <source>references that followed: %1</source>
        <translation>mitgeführte Verweise: %1</translation>
    </message>
    <message>
        <source>Folded changes</source>
        <translation>Eingeklappte Änderungen</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>%1 more changes do not fit here. The HTML report has them all.</source>
        <translation>%1 weitere Änderungen passen nicht hierher. Der HTML-Bericht enthält alle.</translation>
    </message>
    <message>
        <source>Vanished</source>
        <translation>Verschwunden</translation>
    </message>
    <message>
        <source>Appeared</source>
        <translation>Erschienen</translation>
    </message>
    <message>
        <source>Vanished with their containers</source>
        <translation>Mit ihren Containern verschwunden</translation>
    </message>
    <message>
        <source>Appeared in new containers</source>
        <translation>In neuen Containern erschienen</translation>
    </message>
    <message>
        <source>Moved or turned</source>
        <translation>Bewegt oder gedreht</translation>
    </message>
    <message>
        <source>In another level or list</source>
        <translation>In einem anderen Level oder einer anderen Liste</translation>
    </message>
    <message>
        <source>Renamed</source>
        <translation>Umbenannt</translation>
    </message>
    <message>
        <source>Of another type</source>
        <translation>Von anderem Typ</translation>
    </message>
    <message>
        <source>Other fields</source>
        <translation>Andere Felder</translation>
    </message>
    <message>
        <source>In a new order</source>
        <translation>In neuer Reihenfolge</translation>
    </message>
    <message>
        <source>Renumbering</source>
        <translation>Neu nummeriert</translation>
    </message>
    <message>
        <source>Only spelled differently</source>
        <translation>Nur anders geschrieben</translation>
    </message>
    <message>
        <source>Float jitter</source>
        <translation>Gleitkomma-Rauschen</translation>
    </message>
    <message>
        <source>Clocks</source>
        <translation>Uhren</translation>
    </message>
    <message>
        <source>Empty new containers</source>
        <translation>Leere neue Container</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>position %1 → %2</source>
        <translation>Position %1 → %2</translation>
    </message>
    <message>
        <source>%1 is not one object</source>
        <translation>%1 ist nicht genau ein Objekt</translation>
    </message>
    <message>
        <source>the rule &quot;%1&quot; matches nothing: %2</source>
        <translation>die Regel „%1“ trifft auf nichts zu: %2</translation>
    </message>
    <message>
        <source>this file cannot be read, and may be a save; choose another name</source>
        <translation>diese Datei ist nicht lesbar und könnte ein Spielstand sein; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>this looks like a save, and only a save may replace one; choose another name</source>
        <translation>dies sieht nach einem Spielstand aus, und nur ein Spielstand darf einen ersetzen; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>no entry of this enum is known; give one as the value</source>
        <translation>kein Eintrag dieses Enums ist bekannt; geben Sie einen als Wert an</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot use @object or @class, because a profile is what finds the objects</source>
        <translation>„%1“ kann @object und @class nicht verwenden, weil erst ein Profil die Objekte findet</translation>
    </message>
    <message>
        <source>each entry of &quot;links&quot; needs &quot;to&quot;, the path of the GUIDs that they lead to</source>
        <translation>jeder Eintrag von &quot;links&quot; benötigt &quot;to&quot;, den Pfad der GUIDs, zu denen sie führen</translation>
    </message>
    <message>
        <source>&quot;links&quot; must be a list</source>
        <translation>&quot;links&quot; muss eine Liste sein</translation>
    </message>
    <message>
        <source>this file used to decode, and no longer does</source>
        <translation>diese Datei ließ sich bisher dekodieren, jetzt nicht mehr</translation>
    </message>
    <message>
        <source>%1 is no longer what it was, so an edit could hit the wrong element</source>
        <translation>%1 ist nicht mehr, was es war; eine Änderung könnte das falsche Element treffen</translation>
    </message>
    <message>
        <source>left out, because something else may be in its place: %1</source>
        <translation>ausgelassen, weil an seiner Stelle etwas anderes stehen könnte: %1</translation>
    </message>
    <message>
        <source>this holds more than %1 files, so not all of its folders are looked at</source>
        <translation>dies enthält mehr als %1 Dateien, daher werden nicht alle Ordner durchsucht</translation>
    </message>
    <message>
        <source>that version is damaged, so it is not restored; open it to salvage it</source>
        <translation>diese Version ist beschädigt und wird nicht wiederhergestellt; öffnen Sie sie, um sie zu retten</translation>
    </message>
    <message>
        <source>saves of different formats cannot be merged: the base is %1, ours %2 and theirs %3</source>
        <translation>Spielstände verschiedener Formate lassen sich nicht zusammenführen: die Basis ist %1, unsere %2 und die andere %3</translation>
    </message>
    <message>
        <source>the base is damaged, and cannot be merged: %1</source>
        <translation>die Basis ist beschädigt und lässt sich nicht zusammenführen: %1</translation>
    </message>
    <message>
        <source>theirs is damaged, and cannot be merged: %1</source>
        <translation>die andere Seite ist beschädigt und lässt sich nicht zusammenführen: %1</translation>
    </message>
    <message>
        <source>ours is from engine %1 and theirs from %2, which store this differently: %3</source>
        <translation>unsere Seite stammt von Engine %1 und die andere von %2, die dies verschieden speichern: %3</translation>
    </message>
    <message>
        <source>%1; more like this are not listed</source>
        <translation>%1; weitere dieser Art sind nicht aufgeführt</translation>
    </message>
    <message>
        <source>these undecoded bytes hold a GUID of the original, and cannot be updated</source>
        <translation>diese nicht dekodierten Bytes enthalten eine GUID des Originals und lassen sich nicht aktualisieren</translation>
    </message>
    <message>
        <source>this named %1, and now names %2</source>
        <translation>dies nannte %1 und nennt jetzt %2</translation>
    </message>
    <message>
        <source>%1 is declared further down, so the engine cannot copy from it here</source>
        <translation>%1 ist weiter unten deklariert, daher kann die Engine hier nicht davon kopieren</translation>
    </message>
    <message>
        <source>this only spells %1, and was left as it is</source>
        <translation>dies schreibt sich nur wie %1 und blieb unverändert</translation>
    </message>
    <message>
        <source>this is not a .uproject, a .usmap, a schema file or a save</source>
        <translation>dies ist weder .uproject noch .usmap, Schemadatei oder Spielstand</translation>
    </message>
    <message>
        <source>the project has no assets, sources or config files</source>
        <translation>das Projekt hat keine Assets, Quelltexte oder Konfigurationsdateien</translation>
    </message>
    <message>
        <source>this folder holds no .uproject, and no saves with Unreal&apos;s properties</source>
        <translation>dieser Ordner enthält weder ein .uproject noch Spielstände mit Unreal-Eigenschaften</translation>
    </message>
    <message>
        <source>there is no such file or folder</source>
        <translation>diese Datei oder diesen Ordner gibt es nicht</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot have this value</source>
        <translation>„%1“ kann diesen Wert nicht haben</translation>
    </message>
    <message>
        <source>this is not a schema file: it has no &quot;%1&quot;</source>
        <translation>dies ist keine Schemadatei: „%1“ fehlt</translation>
    </message>
    <message>
        <source>the schema file has version %1, and this Savewright reads version %2</source>
        <translation>die Schemadatei hat Version %1, dieses Savewright liest Version %2</translation>
    </message>
    <message>
        <source>%1 fits %2 objects, such as %3 and %4; name one of them, or use * to edit several</source>
        <translation>%1 passt auf %2 Objekte, etwa %3 und %4; nennen Sie eines davon, oder bearbeiten Sie mit * mehrere</translation>
    </message>
    <message>
        <source>expected an edit or an expectation after try</source>
        <translation>nach try eine Änderung oder eine Erwartung erwartet</translation>
    </message>
    <message>
        <source>%1 is not a verb; a line begins with set, put, add, append, remove, duplicate, rename, expect, try, param or include</source>
        <translation>%1 ist kein Verb; eine Zeile beginnt mit set, put, add, append, remove, duplicate, rename, expect, try, param oder include</translation>
    </message>
    <message>
        <source>expected = after the path; put a name with spaces in quotes</source>
        <translation>= nach dem Pfad erwartet; setzen Sie einen Namen mit Leerzeichen in Anführungszeichen</translation>
    </message>
    <message>
        <source>the search gave up, because the regular expression is too costly for a long text; simplify it, as with [ab]* for (a|b)*</source>
        <translation>die Suche wurde aufgegeben, weil der reguläre Ausdruck für einen langen Text zu aufwendig ist; vereinfachen Sie ihn, etwa [ab]* statt (a|b)*</translation>
    </message>
    <message>
        <source>%1 is nowhere in this save; if the enum lacks it, the game reads its maximum</source>
        <translation>%1 kommt in diesem Spielstand nicht vor; fehlt es im Enum, liest das Spiel dessen Maximum</translation>
    </message>
    <message>
        <source>this text comes from the string table %1, so this sets its key</source>
        <translation>dieser Text stammt aus der Stringtabelle %1, daher wird sein Schlüssel gesetzt</translation>
    </message>
    <message>
        <source>this is the name of the object %1, and only this field changes</source>
        <translation>dies ist der Name des Objekts %1, und nur dieses Feld ändert sich</translation>
    </message>
    <message>
        <source>no similar record has this property, so give its type</source>
        <translation>kein ähnlicher Datensatz hat diese Eigenschaft, geben Sie daher ihren Typ an</translation>
    </message>
    <message>
        <source>expected a reference to an import or an export</source>
        <translation>Verweis auf einen Import oder Export erwartet</translation>
    </message>
    <message>
        <source>expected a list such as (Key=&quot;Value&quot;,Other=1)</source>
        <translation>eine Liste wie (Key=&quot;Value&quot;,Other=1) erwartet</translation>
    </message>
    <message>
        <source>the container drops entries of its parent&apos;s</source>
        <translation>der Container entfernt Einträge seines Vorgängers</translation>
    </message>
    <message>
        <source>expected a name</source>
        <translation>Name erwartet</translation>
    </message>
    <message>
        <source>this is not a .usmap file</source>
        <translation>dies ist keine .usmap-Datei</translation>
    </message>
    <message>
        <source>mappings of version %1 are not known; those up to %2 are</source>
        <translation>Mappings der Version %1 sind unbekannt; bekannt sind die bis %2</translation>
    </message>
    <message>
        <source>these mappings are compressed with Oodle; dump them with Zstandard, Brotli or no compression</source>
        <translation>diese Mappings sind mit Oodle komprimiert; erzeugen Sie sie mit Zstandard, Brotli oder unkomprimiert</translation>
    </message>
    <message>
        <source>compression method %1 is not known</source>
        <translation>das Kompressionsverfahren %1 ist unbekannt</translation>
    </message>
    <message>
        <source>the compressed mappings are damaged</source>
        <translation>die komprimierten Mappings sind beschädigt</translation>
    </message>
    <message>
        <source>the table of exports does not end where the package says</source>
        <translation>die Exporttabelle endet nicht dort, wo das Paket es angibt</translation>
    </message>
    <message>
        <source>%1 lies beyond the end of the file</source>
        <translation>%1 liegt hinter dem Dateiende</translation>
    </message>
    <message>
        <source>the package&apos;s objects refer to each other without end</source>
        <translation>die Objekte des Pakets verweisen endlos aufeinander</translation>
    </message>
    <message>
        <source>this package is cooked, so it lacks the editor&apos;s data; use the project&apos;s own file</source>
        <translation>dieses Paket ist gecookt, ihm fehlen die Daten des Editors; verwenden Sie die Datei aus dem Projekt</translation>
    </message>
    <message>
        <source>the package is compressed, as only cooked ones are</source>
        <translation>das Paket ist komprimiert, wie es nur gecookte sind</translation>
    </message>
    <message>
        <source>this is a Git LFS pointer, not the file itself; fetch it with git lfs pull</source>
        <translation>dies ist ein Git-LFS-Zeiger, nicht die Datei selbst; holen Sie sie mit git lfs pull</translation>
    </message>
    <message>
        <source>this is not an Unreal package</source>
        <translation>dies ist kein Unreal-Paket</translation>
    </message>
    <message>
        <source>package version %1 is not known; those of UE 4.6 to 5.6 are</source>
        <translation>die Paketversion %1 ist unbekannt; bekannt sind die von UE 4.6 bis 5.6</translation>
    </message>
    <message>
        <source>a table lies outside the package&apos;s header</source>
        <translation>eine Tabelle liegt außerhalb des Paketkopfs</translation>
    </message>
    <message>
        <source>the data breaks off here</source>
        <translation>die Daten brechen hier ab</translation>
    </message>
    <message>
        <source>the data breaks off here, and only zeros follow</source>
        <translation>die Daten brechen hier ab, und es folgen nur Nullen</translation>
    </message>
    <message>
        <source>in %1, line %2: %3</source>
        <translation>in %1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>%1 is a template, so its layout needs an operator&lt;&lt;</source>
        <translation>%1 ist ein Template, daher benötigt sein Layout einen operator&lt;&lt;</translation>
    </message>
    <message>
        <source>only the properties of %1 are known, not its code, so their order is assumed</source>
        <translation>von %1 sind nur die Eigenschaften bekannt, nicht der Code; ihre Reihenfolge ist daher angenommen</translation>
    </message>
    <message>
        <source>this union is assumed to be saved as its largest member; an operator&lt;&lt; would settle it</source>
        <translation>für diese Union wird angenommen, dass ihr größtes Mitglied gespeichert wird; ein operator&lt;&lt; würde es klären</translation>
    </message>
    <message>
        <source>@object[...] can only begin a path</source>
        <translation>@object[...] kann nur am Anfang eines Pfads stehen</translation>
    </message>
    <message>
        <source>expected a name in %1[...]</source>
        <translation>Name in %1[...] erwartet</translation>
    </message>
    <message>
        <source>%1 cannot be used here, where objects are not known</source>
        <translation>%1 ist hier nicht verwendbar, weil keine Objekte bekannt sind</translation>
    </message>
    <message>
        <source>%1 is now %2</source>
        <translation>%1 heißt jetzt %2</translation>
    </message>
    <message>
        <source>%1 has no entry %2</source>
        <translation>%1 hat keinen Eintrag %2</translation>
    </message>
    <message>
        <source>the project has no gameplay tag %1</source>
        <translation>das Projekt hat kein Gameplay-Tag %1</translation>
    </message>
    <message>
        <source>%1 has no row %2</source>
        <translation>%1 hat keine Zeile %2</translation>
    </message>
    <message>
        <source>the project has no %1</source>
        <translation>das Projekt hat kein %1</translation>
    </message>
    <message>
        <source>a datablock cannot be declared inside an object</source>
        <translation>ein Datablock kann nicht in einem Objekt deklariert werden</translation>
    </message>
    <message>
        <source>a datablock needs a name</source>
        <translation>ein Datablock benötigt einen Namen</translation>
    </message>
    <message>
        <source>a datablock takes no arguments</source>
        <translation>ein Datablock nimmt keine Argumente</translation>
    </message>
    <message>
        <source>a datablock cannot be assigned to a variable</source>
        <translation>ein Datablock kann keiner Variablen zugewiesen werden</translation>
    </message>
    <message>
        <source>a field cannot follow an object; the engine wants all fields first</source>
        <translation>ein Feld kann nicht auf ein Objekt folgen; die Engine verlangt alle Felder zuerst</translation>
    </message>
    <message>
        <source>the engine loses digits of %1 unless it stands in quotes</source>
        <translation>die Engine verliert Stellen von %1, wenn es nicht in Anführungszeichen steht</translation>
    </message>
    <message>
        <source>%1 is the name of a class, and Torque 3D will not create an object that has it</source>
        <translation>%1 ist der Name einer Klasse, und Torque 3D erzeugt kein Objekt mit diesem Namen</translation>
    </message>
    <message>
        <source>expected a time span such as 1.02:30:00, or its ticks; found %1</source>
        <translation>eine Zeitspanne wie 1.02:30:00 oder ihre Ticks erwartet, gefunden: %1</translation>
    </message>
    <message>
        <source>%1 has a decimal comma or groups thousands; write %2 or %3</source>
        <translation>%1 hat ein Dezimalkomma oder Tausendertrennzeichen; schreiben Sie %2 oder %3</translation>
    </message>
    <message>
        <source>%1 groups thousands; write %2</source>
        <translation>%1 hat Tausendertrennzeichen; schreiben Sie %2</translation>
    </message>
    <message>
        <source>%1 has a decimal comma, but only a whole number fits here</source>
        <translation>%1 hat ein Dezimalkomma, aber hier passt nur eine ganze Zahl</translation>
    </message>
    <message>
        <source>reference kind %1 is not known</source>
        <translation>die Verweisart %1 ist unbekannt</translation>
    </message>
    <message>
        <source>data that the game writes itself, before the properties</source>
        <translation>Daten, die das Spiel selbst vor die Eigenschaften schreibt</translation>
    </message>
    <message>
        <source>the engine tags such a value %1Property, and skips one that is tagged %2Property</source>
        <translation>die Engine kennzeichnet einen solchen Wert als %1Property und überspringt einen mit %2Property</translation>
    </message>
    <message>
        <source>the engine has no %1 directly inside a %2; a struct must hold it</source>
        <translation>die Engine kennt kein %1 direkt in einem %2; ein Struct muss es enthalten</translation>
    </message>
    <message>
        <source>the engine cannot use a Text as a key</source>
        <translation>die Engine kann einen Text nicht als Schlüssel verwenden</translation>
    </message>
    <message>
        <source>a name holds at most %1 characters, and this has %2</source>
        <translation>ein Name fasst höchstens %1 Zeichen, dieser hat %2</translation>
    </message>
    <message>
        <source>a name cannot hold the character U+0000</source>
        <translation>ein Name kann das Zeichen U+0000 nicht enthalten</translation>
    </message>
    <message>
        <source>an enum is saved as the name of an entry, and %1 is no name</source>
        <translation>ein Enum wird als Name eines Eintrags gespeichert, und %1 ist kein Name</translation>
    </message>
    <message>
        <source>%1 is an entry of another enum than %2</source>
        <translation>%1 ist ein Eintrag eines anderen Enums als %2</translation>
    </message>
    <message>
        <source>%1 only marks the end of the enum</source>
        <translation>%1 markiert nur das Ende des Enums</translation>
    </message>
    <message>
        <source>unless the enum has an entry None, the game reads this as its maximum</source>
        <translation>hat das Enum keinen Eintrag None, liest das Spiel dies als dessen Maximum</translation>
    </message>
    <message>
        <source>%1 holds a character that an object&apos;s path cannot have</source>
        <translation>%1 enthält ein Zeichen, das in einem Objektpfad nicht erlaubt ist</translation>
    </message>
    <message>
        <source>expected a path such as /Game/Folder/Asset.Asset, found %1</source>
        <translation>einen Pfad wie /Game/Folder/Asset.Asset erwartet, gefunden: %1</translation>
    </message>
    <message>
        <source>%1 names a package, but no asset in it</source>
        <translation>%1 nennt ein Paket, aber kein Asset darin</translation>
    </message>
    <message>
        <source>a gameplay tag is names joined by dots, without commas, quotes or a space at either end; found %1</source>
        <translation>ein Gameplay-Tag besteht aus Namen mit Punkten dazwischen, ohne Kommas, Anführungszeichen oder Leerzeichen am Rand; gefunden: %1</translation>
    </message>
    <message>
        <source>a date lies in the years 1 to 9999, and %1 ticks do not</source>
        <translation>ein Datum liegt in den Jahren 1 bis 9999, %1 Ticks nicht</translation>
    </message>
    <message>
        <source>this quaternion has the length %1, and a rotation needs 1; its numbers are not degrees</source>
        <translation>dieses Quaternion hat die Länge %1, eine Drehung benötigt 1; seine Zahlen sind keine Gradangaben</translation>
    </message>
    <message>
        <source>Matches what follows, and is kept so on saving.</source>
        <translation>Passt zum Folgenden und wird beim Speichern nachgeführt.</translation>
    </message>
    <message>
        <source>it holds nothing but zeros</source>
        <translation>es enthält nur Nullen</translation>
    </message>
    <message>
        <source>--%1 is for two files, not for folders</source>
        <translation>--%1 gilt für zwei Dateien, nicht für Ordner</translation>
    </message>
    <message>
        <source>--defaults needs --project</source>
        <translation>--defaults braucht --project</translation>
    </message>
    <message>
        <source>this looks like a player&apos;s name, and stays; give it with --text, or give --names</source>
        <translation>dies sieht wie ein Spielername aus und bleibt; nennen Sie ihn mit --text, oder geben Sie --names an</translation>
    </message>
    <message>
        <source>%1 was not found</source>
        <translation>%1 wurde nicht gefunden</translation>
    </message>
    <message>
        <source>expected slot put SAVE SLOT, or slot restore SLOT</source>
        <translation>erwartet wurde slot put SAVE SLOT oder slot restore SLOT</translation>
    </message>
    <message>
        <source>a slot is a file that a game loads; it cannot be standard input or output</source>
        <translation>ein Slot ist eine Datei, die ein Spiel lädt; er kann nicht die Standardein- oder -ausgabe sein</translation>
    </message>
    <message>
        <source>no save of the player&apos;s is put aside for this slot; the command backups lists its earlier versions</source>
        <translation>für diesen Slot ist kein eigener Spielstand beiseitegelegt; der Befehl backups listet seine früheren Versionen</translation>
    </message>
    <message>
        <source>there is no backup %1; the number of backups is %2</source>
        <translation>es gibt keine Sicherung %1; die Zahl der Sicherungen ist %2</translation>
    </message>
    <message>
        <source>this is a file, not a folder</source>
        <translation>dies ist eine Datei, kein Ordner</translation>
    </message>
    <message>
        <source>standard input cannot be changed in place; give -o OUT, or -o -</source>
        <translation>die Standardeingabe lässt sich nicht an Ort und Stelle ändern; geben Sie -o OUT oder -o - an</translation>
    </message>
    <message>
        <source>standard input can be read only once; give - for one file only</source>
        <translation>die Standardeingabe lässt sich nur einmal lesen; geben Sie - nur für eine Datei an</translation>
    </message>
    <message>
        <source>neither folder holds a save</source>
        <translation>keiner der Ordner enthält einen Spielstand</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>in %1</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1 (Standard)</translation>
    </message>
    <message>
        <source>there is no Oodle library at %1</source>
        <translation>unter %1 gibt es keine Oodle-Bibliothek</translation>
    </message>
    <message>
        <source>%1 does not load as an Oodle library (%2)</source>
        <translation>%1 lässt sich nicht als Oodle-Bibliothek laden (%2)</translation>
    </message>
    <message>
        <source>Windows does not allow a file to have this name</source>
        <translation>Windows erlaubt diesen Dateinamen nicht</translation>
    </message>
    <message>
        <source>another program has the file open; close it there, and save again</source>
        <translation>ein anderes Programm hat die Datei geöffnet; schließen Sie sie dort und speichern Sie erneut</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>%1 is below the project&apos;s minimum, %2</source>
        <translation>%1 liegt unter dem Minimum des Projekts, %2</translation>
    </message>
    <message>
        <source>%1 is above the project&apos;s maximum, %2</source>
        <translation>%1 liegt über dem Maximum des Projekts, %2</translation>
    </message>
    <message>
        <source>%1 is no %2</source>
        <translation>%1 ist kein %2</translation>
    </message>
    <message>
        <source>%1 (did you mean %2?)</source>
        <translation>%1 (meinten Sie %2?)</translation>
    </message>
    <message>
        <source>%1 (there are %2)</source>
        <translation>%1 (es gibt %2)</translation>
    </message>
    <message>
        <source>%2 of %1 is transient, so the game does not load it</source>
        <translation>%2 von %1 ist transient, daher lädt das Spiel es nicht</translation>
    </message>
    <message>
        <source>%1 has no member %2</source>
        <translation>%1 hat kein Mitglied %2</translation>
    </message>
    <message>
        <source>the project&apos;s last index here is %1</source>
        <translation>der letzte Index des Projekts ist hier %1</translation>
    </message>
    <message>
        <source>the project declares this as %1, not %2</source>
        <translation>das Projekt deklariert dies als %1, nicht als %2</translation>
    </message>
    <message>
        <source>this is not marked SaveGame, so the game may ignore it</source>
        <translation>dies ist nicht mit SaveGame markiert, daher ignoriert das Spiel es vielleicht</translation>
    </message>
    <message>
        <source>only the level can make this actor, so the game would ignore a copy</source>
        <translation>nur das Level kann diesen Actor erzeugen, daher würde das Spiel eine Kopie ignorieren</translation>
    </message>
    <message>
        <source>%1 is too short to be told from other data</source>
        <translation>%1 ist zu kurz, um es von anderen Daten zu unterscheiden</translation>
    </message>
    <message>
        <source>a text was also replaced in the name of a class, an asset or an enum&apos;s entry; the game may not find that</source>
        <translation>ein Text wurde auch im Namen einer Klasse, eines Assets oder eines Enum-Eintrags ersetzt; das Spiel findet diesen vielleicht nicht</translation>
    </message>
    <message>
        <source>a copy of %1 remains where it cannot be replaced, such as in a property&apos;s name</source>
        <translation>eine Kopie von %1 bleibt, wo sie sich nicht ersetzen lässt, etwa im Namen einer Eigenschaft</translation>
    </message>
    <message>
        <source>the text here is short or one of the game&apos;s own words, so it stays where else it stands; give it as a text to replace it everywhere</source>
        <translation>der Text hier ist kurz oder ein Wort des Spiels und bleibt daher an anderen Stellen; geben Sie ihn als Text an, um ihn überall zu ersetzen</translation>
    </message>
    <message>
        <source>this is no byte array</source>
        <translation>dies ist kein Byte-Array</translation>
    </message>
    <message>
        <source>this looks like a checksum of what was edited, and is left as it was; the game may reject the save</source>
        <translation>dies sieht wie eine Prüfsumme des Geänderten aus und bleibt unverändert; das Spiel könnte den Spielstand ablehnen</translation>
    </message>
    <message>
        <source>%1 bytes are not decoded in byte arrays like this one, %2 in all</source>
        <translation>%1 Bytes in Byte-Arrays wie diesem sind nicht dekodiert, insgesamt %2</translation>
    </message>
    <message>
        <source>the default of this is not known</source>
        <translation>der Standardwert hiervon ist nicht bekannt</translation>
    </message>
    <message>
        <source>the default of this is not known, so its other parts are zero</source>
        <translation>der Standardwert hiervon ist nicht bekannt, daher sind die anderen Teile null</translation>
    </message>
    <message>
        <source>%1 is absent, and its default is not known</source>
        <translation>%1 fehlt, und sein Standardwert ist nicht bekannt</translation>
    </message>
    <message>
        <source>expected a list in parentheses, found %1</source>
        <translation>erwartet wurde eine Liste in Klammern, gefunden %1</translation>
    </message>
    <message>
        <source>the closing &quot; is missing</source>
        <translation>das schließende &quot; fehlt</translation>
    </message>
    <message>
        <source>the lists are nested more than %1 deep</source>
        <translation>die Listen sind tiefer als %1 verschachtelt</translation>
    </message>
    <message>
        <source>%1 follows the closing )</source>
        <translation>%1 folgt auf die schließende )</translation>
    </message>
    <message>
        <source>expected the form %1, found %2</source>
        <translation>erwartet wurde die Form %1, gefunden %2</translation>
    </message>
    <message>
        <source>no member %1 is known for %2</source>
        <translation>für %2 ist kein Mitglied %1 bekannt</translation>
    </message>
    <message>
        <source>is compressed with Oodle, but %1</source>
        <translation>ist mit Oodle komprimiert, aber %1</translation>
    </message>
    <message>
        <source>is compressed with Oodle, which needs the oo2core library that Unreal Engine 5 has in Engine/Binaries/DotNET/AutomationTool, and none was found</source>
        <translation>ist mit Oodle komprimiert; dafür braucht es die Bibliothek oo2core, die Unreal Engine 5 in Engine/Binaries/DotNET/AutomationTool hat, und es wurde keine gefunden</translation>
    </message>
    <message>
        <source>expected the footer that ends the file</source>
        <translation>erwartet wurde der Abschluss am Ende der Datei</translation>
    </message>
    <message>
        <source>the hash does not match the data, so the game would load its backup</source>
        <translation>der Hash passt nicht zu den Daten, daher würde das Spiel seine Sicherung laden</translation>
    </message>
    <message>
        <source>this Easy Multi Save file is not a level, a player or a single object</source>
        <translation>diese Datei von Easy Multi Save ist weder Level noch Spieler noch ein einzelnes Objekt</translation>
    </message>
    <message>
        <source>Easy Multi Save keeps only printable Latin-1 characters in a name</source>
        <translation>Easy Multi Save behält in einem Namen nur druckbare Latin-1-Zeichen</translation>
    </message>
    <message>
        <source>this object is from a later Easy Multi Save than the save</source>
        <translation>dieses Objekt stammt aus einem neueren Easy Multi Save als der Spielstand</translation>
    </message>
    <message>
        <source>expected the name of an object or a class</source>
        <translation>erwartet wurde der Name eines Objekts oder einer Klasse</translation>
    </message>
    <message>
        <source>The file records no type here, and holds only zeros. %1 is a guess: an empty text or list looks the same, and the game would misread a number in its place. The game&apos;s project tells the type.</source>
        <translation>Die Datei nennt hier keinen Typ und enthält nur Nullen. %1 ist geraten: Ein leerer Text oder eine leere Liste sieht genauso aus, und das Spiel würde eine Zahl an deren Stelle falsch lesen. Das Projekt des Spiels nennt den Typ.</translation>
    </message>
    <message>
        <source>The file does not say what this empty container holds. The game&apos;s project does.</source>
        <translation>Die Datei sagt nicht, was dieser leere Container enthält. Das Projekt des Spiels sagt es.</translation>
    </message>
    <message>
        <source>the file records no type for this value, and no known one fits</source>
        <translation>die Datei nennt für diesen Wert keinen Typ, und kein bekannter passt</translation>
    </message>
    <message>
        <source>a new actor needs the properties of its save component; duplicate or paste one</source>
        <translation>ein neuer Actor braucht die Eigenschaften seiner Speicherkomponente; duplizieren Sie einen oder fügen Sie einen ein</translation>
    </message>
    <message>
        <source>expected an end between offsets %1 and %2, found %3</source>
        <translation>erwartet wurde ein Ende zwischen den Offsets %1 und %2, gefunden %3</translation>
    </message>
    <message>
        <source>The game puts a simulating body at its own location, after it has applied the actor&apos;s transform.</source>
        <translation>Das Spiel setzt einen simulierten Körper an dessen eigenen Ort, nachdem es die Transformation des Actors angewendet hat.</translation>
    </message>
    <message>
        <source>this actor&apos;s data does not end where its head says</source>
        <translation>die Daten dieses Actors enden nicht dort, wo sein Kopf es angibt</translation>
    </message>
    <message>
        <source>the static object&apos;s data does not end where its head says</source>
        <translation>die Daten des statischen Objekts enden nicht dort, wo sein Kopf es angibt</translation>
    </message>
    <message>
        <source>nothing would be left of the file, so it was not written</source>
        <translation>von der Datei bliebe nichts übrig, daher wurde sie nicht geschrieben</translation>
    </message>
    <message>
        <source>expected the chunk %1</source>
        <translation>erwartet wurde der Chunk %1</translation>
    </message>
    <message>
        <source>a class has a property whose name is not listed</source>
        <translation>eine Klasse hat eine Eigenschaft, deren Name nicht aufgeführt ist</translation>
    </message>
    <message>
        <source>this level does not list the class %1, and its list cannot be extended</source>
        <translation>dieses Level führt die Klasse %1 nicht auf, und seine Liste lässt sich nicht erweitern</translation>
    </message>
    <message>
        <source>the size of a value cannot change here: this version of SPUD overwrites an object&apos;s offsets with those of the objects nested in it, so they cannot be put right</source>
        <translation>die Größe eines Werts kann sich hier nicht ändern: Diese Version von SPUD überschreibt die Offsets eines Objekts mit denen der darin verschachtelten Objekte, sodass sie sich nicht berichtigen lassen</translation>
    </message>
    <message>
        <source>only an object of the same kind fits this list; duplicate or paste one</source>
        <translation>in diese Liste passt nur ein Objekt derselben Art; duplizieren Sie eines oder fügen Sie eines ein</translation>
    </message>
    <message>
        <source>this object&apos;s offsets are lost, so it can be duplicated but not pasted</source>
        <translation>die Offsets dieses Objekts sind verloren, daher lässt es sich duplizieren, aber nicht einfügen</translation>
    </message>
    <message>
        <source>this level lists other properties for the object&apos;s class</source>
        <translation>dieses Level führt für die Klasse des Objekts andere Eigenschaften auf</translation>
    </message>
    <message>
        <source>a level has its own list of classes, so it can be duplicated but not pasted</source>
        <translation>ein Level hat seine eigene Klassenliste, daher lässt es sich duplizieren, aber nicht einfügen</translation>
    </message>
    <message>
        <source>the file does not say which class this object has, and no single one fits</source>
        <translation>die Datei nennt die Klasse dieses Objekts nicht, und keine passt als einzige</translation>
    </message>
    <message>
        <source>All objects of a class in one level share one list of properties.</source>
        <translation>Alle Objekte einer Klasse in einem Level teilen sich eine Liste von Eigenschaften.</translation>
    </message>
    <message>
        <source>class number %1 is not listed</source>
        <translation>die Klassennummer %1 ist nicht aufgeführt</translation>
    </message>
    <message>
        <source>type number %1 is not known</source>
        <translation>die Typnummer %1 ist nicht bekannt</translation>
    </message>
    <message>
        <source>objects are nested too deeply here</source>
        <translation>die Objekte sind hier zu tief verschachtelt</translation>
    </message>
    <message>
        <source>the offsets do not fit the properties of the class</source>
        <translation>die Offsets passen nicht zu den Eigenschaften der Klasse</translation>
    </message>
    <message>
        <source>expected the four letters of a chunk</source>
        <translation>erwartet wurden die vier Buchstaben eines Chunks</translation>
    </message>
    <message>
        <source>a chunk that the game writes itself</source>
        <translation>ein Chunk, den das Spiel selbst schreibt</translation>
    </message>
    <message>
        <source>The file&apos;s other streams, in their order.</source>
        <translation>Die anderen Datenströme der Datei, in ihrer Reihenfolge.</translation>
    </message>
    <message>
        <source>This equals a size of the compressed data beside it, perhaps by chance, and does not follow an edit.</source>
        <translation>Dies gleicht, vielleicht zufällig, einer Größe der komprimierten Daten daneben und folgt einer Änderung nicht.</translation>
    </message>
    <message>
        <source>Unpacked from %1.</source>
        <translation>Entpackt aus %1.</translation>
    </message>
    <message>
        <source>Unpacked from %1, after the text: %2</source>
        <translation>Entpackt aus %1, nach dem Text: %2</translation>
    </message>
    <message>
        <source>these bytes are not a compressed stream</source>
        <translation>diese Bytes sind kein komprimierter Datenstrom</translation>
    </message>
    <message>
        <source>this is an SQLite database</source>
        <translation>dies ist eine SQLite-Datenbank</translation>
    </message>
    <message>
        <source>this is JSON text</source>
        <translation>dies ist JSON-Text</translation>
    </message>
    <message>
        <source>this is a PNG image</source>
        <translation>dies ist ein PNG-Bild</translation>
    </message>
    <message>
        <source>this is a JPEG image</source>
        <translation>dies ist ein JPEG-Bild</translation>
    </message>
    <message>
        <source>this looks scrambled with a repeating XOR key</source>
        <translation>dies scheint mit einem sich wiederholenden XOR-Schlüssel verschleiert zu sein</translation>
    </message>
    <message>
        <source>this looks encrypted with a block cipher</source>
        <translation>dies scheint mit einer Blockchiffre verschlüsselt zu sein</translation>
    </message>
    <message>
        <source>Matches %1, and is kept so on saving.</source>
        <translation>Passt zu %1 und wird beim Speichern so gehalten.</translation>
    </message>
</context>
<context>
    <name>DescribeCommands</name>
    <message>
        <source>Path:</source>
        <translation>Pfad:</translation>
    </message>
    <message>
        <source>Type:</source>
        <translation>Typ:</translation>
    </message>
    <message>
        <source>Saved:</source>
        <translation>Gespeichert:</translation>
    </message>
    <message>
        <source>no, so it has its default</source>
        <translation>nein, daher hat es seinen Standardwert</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>Default:</source>
        <translation>Standard:</translation>
    </message>
    <message>
        <source>Display name:</source>
        <translation>Anzeigename:</translation>
    </message>
    <message>
        <source>Category:</source>
        <translation>Kategorie:</translation>
    </message>
    <message>
        <source>Tooltip:</source>
        <translation>Tooltip:</translation>
    </message>
    <message>
        <source>Minimum:</source>
        <translation>Minimum:</translation>
    </message>
    <message>
        <source>Maximum:</source>
        <translation>Maximum:</translation>
    </message>
    <message>
        <source>Choices:</source>
        <translation>Auswahl:</translation>
    </message>
    <message>
        <source>Suggestions:</source>
        <translation>Vorschläge:</translation>
    </message>
    <message>
        <source>Members:</source>
        <translation>Mitglieder:</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>Show what is known of a property, present or absent</source>
        <translation>Zeigen, was über eine vorhandene oder fehlende Eigenschaft bekannt ist</translation>
    </message>
</context>
<context>
    <name>DiffCommands</name>
    <message>
        <source>%1: %2 (base %3, ours %4, theirs %5)</source>
        <translation>%1: %2 (Basis %3, unsere %4, andere %5)</translation>
    </message>
    <message>
        <source>Nothing was written, because of conflicts: %1</source>
        <translation>Wegen Konflikten wurde nichts geschrieben: %1</translation>
    </message>
    <message>
        <source>Nothing was written, because the result has errors that neither side has.</source>
        <translation>Nichts wurde geschrieben, weil das Ergebnis Fehler enthält, die keine der beiden Seiten hat.</translation>
    </message>
    <message>
        <source>Leave out the differences at and below this path</source>
        <translation>Unterschiede an und unter diesem Pfad auslassen</translation>
    </message>
    <message>
        <source>Floats at most this far apart are equal</source>
        <translation>Floats mit höchstens diesem Abstand gelten als gleich</translation>
    </message>
    <message>
        <source>Leave out elements that only moved</source>
        <translation>Nur verschobene Elemente auslassen</translation>
    </message>
    <message>
        <source>Read such rules from a file</source>
        <translation>Solche Regeln aus einer Datei lesen</translation>
    </message>
    <message>
        <source>Print the scenario that turns A into B</source>
        <translation>Das Szenario ausgeben, das A in B überführt</translation>
    </message>
    <message>
        <source>Write a self-contained page</source>
        <translation>Eine eigenständige Seite schreiben</translation>
    </message>
    <message>
        <source>Write to this file instead of standard output</source>
        <translation>In diese Datei statt auf die Standardausgabe schreiben</translation>
    </message>
    <message>
        <source>Bring the changes from BASE to THEIRS into OURS</source>
        <translation>Die Änderungen von BASE zu THEIRS in OURS übernehmen</translation>
    </message>
    <message>
        <source>Settle all conflicts for ours or for theirs</source>
        <translation>Alle Konflikte zugunsten von ours oder theirs lösen</translation>
    </message>
    <message>
        <source>References that only followed their objects: %1. --all lists them.</source>
        <translation>Verweise, die nur ihren Objekten gefolgt sind: %1. --all listet sie auf.</translation>
    </message>
    <message>
        <source>Print the changes in brief</source>
        <translation>Die Änderungen in Kürze ausgeben</translation>
    </message>
    <message>
        <source>Print a report for a ticket</source>
        <translation>Einen Bericht für ein Ticket ausgeben</translation>
    </message>
    <message>
        <source>Show only what is at or below this path</source>
        <translation>Nur zeigen, was an oder unter diesem Pfad liegt</translation>
    </message>
    <message>
        <source>Also list references that only followed their objects</source>
        <translation>Auch Verweise auflisten, die nur ihren Objekten gefolgt sind</translation>
    </message>
    <message>
        <source>Show what differs between two saves, or two folders of them</source>
        <translation>Zeigen, worin sich zwei Spielstände oder zwei Ordner davon unterscheiden</translation>
    </message>
</context>
<context>
    <name>DiffRowText</name>
    <message>
        <source>%1 apart</source>
        <translation>Abstand %1</translation>
    </message>
    <message>
        <source>ignored</source>
        <translation>ignoriert</translation>
    </message>
    <message>
        <source>renamed</source>
        <translation>umbenannt</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Hinzugefügt</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>Verschoben</translation>
    </message>
    <message>
        <source>Not in this save, so the game uses its default.</source>
        <translation>Nicht in diesem Spielstand, daher verwendet das Spiel den Standardwert.</translation>
    </message>
    <message>
        <source>renumbered</source>
        <translation>neu nummeriert</translation>
    </message>
    <message>
        <source>followed its object</source>
        <translation>seinem Objekt gefolgt</translation>
    </message>
    <message>
        <source>same value</source>
        <translation>gleicher Wert</translation>
    </message>
    <message>
        <source>only the type</source>
        <translation>nur der Typ</translation>
    </message>
    <message>
        <source>from another list</source>
        <translation>aus einer anderen Liste</translation>
    </message>
    <message>
        <source>to another list</source>
        <translation>in eine andere Liste</translation>
    </message>
    <message>
        <source>another type</source>
        <translation>anderer Typ</translation>
    </message>
</context>
<context>
    <name>EditCommands</name>
    <message>
        <source>Its type, such as Int, Str, Vector or Array(Name)</source>
        <translation>Der Typ, z. B. Int, Str, Vector oder Array(Name)</translation>
    </message>
    <message>
        <source>The name of the copy</source>
        <translation>Der Name der Kopie</translation>
    </message>
    <message>
        <source>Clear every reference to what is removed</source>
        <translation>Alle Referenzen auf das Entfernte leeren</translation>
    </message>
    <message>
        <source>Clear none, not even those that check calls errors</source>
        <translation>Keine leeren, auch nicht die, die check als Fehler meldet</translation>
    </message>
    <message>
        <source>Change existing values, all or none</source>
        <translation>Vorhandene Werte ändern, alle oder keinen</translation>
    </message>
    <message>
        <source>Add a property that is absent</source>
        <translation>Eine fehlende Eigenschaft hinzufügen</translation>
    </message>
    <message>
        <source>Append an element to an array, set or map</source>
        <translation>Ein Element an ein Array, ein Set oder eine Map anhängen</translation>
    </message>
    <message>
        <source>Remove elements, properties or objects</source>
        <translation>Elemente, Eigenschaften oder Objekte entfernen</translation>
    </message>
    <message>
        <source>Copy an object with its children, or an element</source>
        <translation>Ein Objekt samt Unterobjekten oder ein Element kopieren</translation>
    </message>
    <message>
        <source>Rename an object, and the references to it</source>
        <translation>Ein Objekt umbenennen und die Referenzen darauf anpassen</translation>
    </message>
    <message>
        <source>Change values, and add those that are absent</source>
        <translation>Werte ändern und fehlende hinzufügen</translation>
    </message>
</context>
<context>
    <name>FileCommands</name>
    <message>
        <source>Encode every decoded value afresh instead of copying it</source>
        <translation>Jeden dekodierten Wert neu kodieren, statt ihn zu kopieren</translation>
    </message>
    <message>
        <source>Write what can be read of a damaged save as a sound one</source>
        <translation>Das Lesbare eines beschädigten Spielstands als intakten schreiben</translation>
    </message>
    <message>
        <source>Write to this file; - is standard output</source>
        <translation>In diese Datei schreiben; - ist die Standardausgabe</translation>
    </message>
    <message>
        <source>Write the save back</source>
        <translation>Den Spielstand zurückschreiben</translation>
    </message>
    <message>
        <source>Write the payload without its containers</source>
        <translation>Die Nutzdaten ohne ihre Container schreiben</translation>
    </message>
    <message>
        <source>Print the tree as JSON</source>
        <translation>Den Baum als JSON ausgeben</translation>
    </message>
    <message>
        <source>Apply an edited export to the save</source>
        <translation>Einen bearbeiteten Export auf den Spielstand anwenden</translation>
    </message>
</context>
<context>
    <name>FileFactsLabel</name>
    <message>
        <source>Unreal actor records</source>
        <translation>Unreal-Actor-Datensätze</translation>
    </message>
    <message>
        <source>Unreal properties</source>
        <translation>Unreal-Eigenschaften</translation>
    </message>
    <message>
        <source>Satisfactory blueprint</source>
        <translation>Satisfactory-Blaupause</translation>
    </message>
    <message>
        <source>Custom layout</source>
        <translation>Eigenes Layout</translation>
    </message>
    <message>
        <source>Unknown format</source>
        <translation>Unbekanntes Format</translation>
    </message>
    <message>
        <source>Engine %1</source>
        <translation>Engine %1</translation>
    </message>
    <message>
        <source>%1 (%2 unpacked)</source>
        <translation>%1 (%2 entpackt)</translation>
    </message>
</context>
<context>
    <name>FolderDiff</name>
    <message>
        <source>only in the second folder</source>
        <translation>nur im zweiten Ordner</translation>
    </message>
    <message>
        <source>only in the first folder</source>
        <translation>nur im ersten Ordner</translation>
    </message>
</context>
<context>
    <name>FormDialog</name>
    <message>
        <source>Add a Property</source>
        <translation>Eigenschaft hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>As similar objects have it</source>
        <translation>Wie bei ähnlichen Objekten</translation>
    </message>
    <message>
        <source>&amp;Type:</source>
        <translation>&amp;Typ:</translation>
    </message>
    <message>
        <source>&amp;Value:</source>
        <translation>&amp;Wert:</translation>
    </message>
    <message>
        <source>Zero or empty</source>
        <translation>Null oder leer</translation>
    </message>
    <message>
        <source>The game reads it only if the name and type are its own.</source>
        <translation>Das Spiel liest sie nur, wenn es Name und Typ kennt.</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Hinzufügen</translation>
    </message>
    <message>
        <source>Add to the Script</source>
        <translation>Zum Skript hinzufügen</translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation>Zuweisung</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Aufruf</translation>
    </message>
    <message>
        <source>&amp;Kind:</source>
        <translation>&amp;Art:</translation>
    </message>
    <message>
        <source>&amp;Class:</source>
        <translation>&amp;Klasse:</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>&amp;Update what refers to it (%L1)</source>
        <translation>&amp;Referenzen darauf aktualisieren (%L1)</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Umbenennen</translation>
    </message>
    <message>
        <source>Its default</source>
        <translation>Sein Standardwert</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Options of every command:</source>
        <translation>Optionen aller Befehle:</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Aufruf: %1</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Optionen:</translation>
    </message>
    <message>
        <source>Example:</source>
        <translation>Beispiel:</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>Befehle:</translation>
    </message>
    <message>
        <source>A path joins names, indexes and selectors with /, as in %1</source>
        <translation>Ein Pfad verbindet Namen, Indizes und Selektoren mit /, z. B. %1</translation>
    </message>
    <message>
        <source>Exit status: 0 done, 1 differences, problems or no match, 2 an error.</source>
        <translation>Exit-Status: 0 erledigt, 1 Unterschiede, Probleme oder kein Treffer, 2 Fehler.</translation>
    </message>
    <message>
        <source>List the commands, or describe one</source>
        <translation>Die Befehle auflisten oder einen beschreiben</translation>
    </message>
</context>
<context>
    <name>HistoryCommands</name>
    <message>
        <source>(absent)</source>
        <translation>(nicht vorhanden)</translation>
    </message>
    <message>
        <source>Print one value across saves, in the order given</source>
        <translation>Einen Wert aus mehreren Spielständen in der angegebenen Reihenfolge ausgeben</translation>
    </message>
</context>
<context>
    <name>MapScene</name>
    <message>
        <source>Unchanged</source>
        <translation>Unverändert</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>Verschoben</translation>
    </message>
    <message>
        <source>Vanished</source>
        <translation>Verschwunden</translation>
    </message>
    <message>
        <source>Appeared</source>
        <translation>Erschienen</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>Keine Klasse</translation>
    </message>
    <message>
        <source>Other classes</source>
        <translation>Andere Klassen</translation>
    </message>
    <message>
        <source>%1 km</source>
        <translation>%1 km</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
</context>
<context>
    <name>NodeActions</name>
    <message>
        <source>&amp;Add…</source>
        <translation>&amp;Hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>En&amp;tfernen</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>U&amp;mbenennen…</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move Do&amp;wn</source>
        <translation>Nach &amp;unten</translation>
    </message>
    <message>
        <source>Move to &amp;Outer…</source>
        <translation>Zu &amp;Outer verschieben…</translation>
    </message>
    <message>
        <source>Pic&amp;k Target…</source>
        <translation>Ziel w&amp;ählen…</translation>
    </message>
    <message>
        <source>Re&amp;vert</source>
        <translation>Zurück&amp;setzen</translation>
    </message>
    <message>
        <source>Copy Pat&amp;h</source>
        <translation>&amp;Pfad kopieren</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>F&amp;orward</source>
        <translation>&amp;Vorwärts</translation>
    </message>
    <message>
        <source>Follow &amp;Link</source>
        <translation>&amp;Link folgen</translation>
    </message>
    <message>
        <source>Other &amp;Tree</source>
        <translation>Anderer &amp;Baum</translation>
    </message>
    <message>
        <source>&amp;Group by Class or Outer</source>
        <translation>Nach Klasse oder Outer &amp;gruppieren</translation>
    </message>
</context>
<context>
    <name>NodeText</name>
    <message>
        <source>Header</source>
        <translation>Header</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Whole file</source>
        <translation>Ganze Datei</translation>
    </message>
    <message>
        <source>%1 (guessed)</source>
        <translation>%1 (vermutet)</translation>
    </message>
    <message>
        <source>Savewright keeps this value right when it saves.</source>
        <translation>Savewright passt diesen Wert beim Speichern an.</translation>
    </message>
    <message>
        <source>Read-only: the layout of other bytes depends on it.</source>
        <translation>Schreibgeschützt: Das Layout anderer Bytes hängt davon ab.</translation>
    </message>
</context>
<context>
    <name>ObjectCommands</name>
    <message>
        <source>(not saved)</source>
        <translation>(nicht gespeichert)</translation>
    </message>
    <message>
        <source>%1: no records of objects were found; --profile can say where they are</source>
        <translation>%1: keine Objektdatensätze gefunden; mit --profile lässt sich angeben, wo sie liegen</translation>
    </message>
    <message>
        <source>Show each saved object under its outer</source>
        <translation>Jedes gespeicherte Objekt unter seinem Outer anzeigen</translation>
    </message>
    <message>
        <source>List what is wrong or undecoded in saves, or in folders of them</source>
        <translation>Fehlerhaftes und nicht Dekodiertes in Spielständen oder Ordnern auflisten</translation>
    </message>
</context>
<context>
    <name>ObjectPicker</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Outer</source>
        <translation>Outer</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Filter by name, class or outer</source>
        <translation>Nach Name, Klasse oder Outer filtern</translation>
    </message>
    <message>
        <source>No object matches. Try fewer words.</source>
        <translation>Kein Objekt passt. Versuchen Sie es mit weniger Wörtern.</translation>
    </message>
</context>
<context>
    <name>ObjectTitle</name>
    <message>
        <source>(unnamed)</source>
        <translation>(unbenannt)</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>Print JSON, one object a line</source>
        <translation>JSON ausgeben, ein Objekt pro Zeile</translation>
    </message>
    <message>
        <source>Replace the save, and keep a backup of it</source>
        <translation>Den Spielstand ersetzen und eine Sicherung behalten</translation>
    </message>
    <message>
        <source>Read the save by this C++ layout</source>
        <translation>Den Spielstand mit diesem C++-Layout lesen</translation>
    </message>
    <message>
        <source>Recognise object records by this profile</source>
        <translation>Objektdatensätze anhand dieses Profils erkennen</translation>
    </message>
    <message>
        <source>Refuse a larger payload (default %1)</source>
        <translation>Größere Nutzdaten ablehnen (Standard: %1)</translation>
    </message>
    <message>
        <source>Decode no deeper (default %1)</source>
        <translation>Nicht tiefer dekodieren (Standard: %1)</translation>
    </message>
    <message>
        <source>Refuse more values (default %1)</source>
        <translation>Mehr Werte ablehnen (Standard: %1)</translation>
    </message>
    <message>
        <source>Give up a layout after this many steps (default %1)</source>
        <translation>Ein Layout nach so vielen Schritten abbrechen (Standard: %1)</translation>
    </message>
    <message>
        <source>Describe the command</source>
        <translation>Den Befehl beschreiben</translation>
    </message>
    <message>
        <source>Set a parameter; A,B,C runs the scenario once for each</source>
        <translation>Einen Parameter setzen; A,B,C führt das Szenario je einmal aus</translation>
    </message>
    <message>
        <source>Write the result to this file</source>
        <translation>Das Ergebnis in diese Datei schreiben</translation>
    </message>
    <message>
        <source>Write even what the game would reject</source>
        <translation>Auch schreiben, was das Spiel ablehnen würde</translation>
    </message>
    <message>
        <source>Take types from a project, a .usmap, a schema file or a folder of saves</source>
        <translation>Typen aus einem Projekt, einer .usmap, einer Schemadatei oder einem Ordner mit Spielständen nehmen</translation>
    </message>
    <message>
        <source>Read Oodle data with this library, or the one in this engine</source>
        <translation>Oodle-Daten mit dieser Bibliothek lesen oder mit der in dieser Engine</translation>
    </message>
</context>
<context>
    <name>Plural</name>
    <message numerus="yes">
        <source>%Ln rows copied</source>
        <translation>
            <numerusform>%Ln Zeile kopiert</numerusform>
            <numerusform>%Ln Zeilen kopiert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln changes</source>
        <translation>
            <numerusform>%Ln Änderung</numerusform>
            <numerusform>%Ln Änderungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln rows</source>
        <translation>
            <numerusform>%Ln Zeile</numerusform>
            <numerusform>%Ln Zeilen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln references would lead nowhere without %1.</source>
        <translation>
            <numerusform>%Ln Verweis würde ohne %1 ins Leere führen.</numerusform>
            <numerusform>%Ln Verweise würden ohne %1 ins Leere führen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All %Ln bytes are decoded.</source>
        <translation>
            <numerusform>%Ln Byte ist dekodiert.</numerusform>
            <numerusform>Alle %Ln Bytes sind dekodiert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln of %L1 bytes are decoded.</source>
        <translation>
            <numerusform>%Ln von %L1 Bytes ist dekodiert.</numerusform>
            <numerusform>%Ln von %L1 Bytes sind dekodiert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln objects selected</source>
        <translation>
            <numerusform>%Ln Objekt ausgewählt</numerusform>
            <numerusform>%Ln Objekte ausgewählt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %Ln Objects</source>
        <translation>
            <numerusform>%Ln Objekt verschieben</numerusform>
            <numerusform>%Ln Objekte verschieben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln of %L1 conflicts are left</source>
        <translation>
            <numerusform>%Ln von %L1 Konflikten ist übrig</numerusform>
            <numerusform>%Ln von %L1 Konflikten sind übrig</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln errors</source>
        <translation>
            <numerusform>%Ln Fehler</numerusform>
            <numerusform>%Ln Fehler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln warnings</source>
        <translation>
            <numerusform>%Ln Warnung</numerusform>
            <numerusform>%Ln Warnungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln references to %1</source>
        <translation>
            <numerusform>%Ln Verweis auf %1</numerusform>
            <numerusform>%Ln Verweise auf %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more warnings</source>
        <translation>
            <numerusform>%Ln weitere Warnung</numerusform>
            <numerusform>%Ln weitere Warnungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hits; the first %L1 are listed</source>
        <translation>
            <numerusform>%Ln Treffer; die ersten %L1 sind aufgeführt</numerusform>
            <numerusform>%Ln Treffer; die ersten %L1 sind aufgeführt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hits</source>
        <translation>
            <numerusform>%Ln Treffer</numerusform>
            <numerusform>%Ln Treffer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cells selected</source>
        <translation>
            <numerusform>%Ln Zelle ausgewählt</numerusform>
            <numerusform>%Ln Zellen ausgewählt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln rows</source>
        <translation>
            <numerusform>%L1 von %Ln Zeile</numerusform>
            <numerusform>%L1 von %Ln Zeilen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Paused. %Ln saves are kept, in %1 of at most %2.</source>
        <translation>
            <numerusform>Pausiert. %Ln Spielstand wird aufbewahrt, in %1 von höchstens %2.</numerusform>
            <numerusform>Pausiert. %Ln Spielstände werden aufbewahrt, in %1 von höchstens %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Watching. %Ln saves are kept, in %1 of at most %2.</source>
        <translation>
            <numerusform>Wird beobachtet. %Ln Spielstand wird aufbewahrt, in %1 von höchstens %2.</numerusform>
            <numerusform>Wird beobachtet. %Ln Spielstände werden aufbewahrt, in %1 von höchstens %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n objects</source>
        <translation>
            <numerusform>%n Objekt</numerusform>
            <numerusform>%n Objekte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n changes</source>
        <translation>
            <numerusform>%n Änderung</numerusform>
            <numerusform>%n Änderungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more fields</source>
        <translation>
            <numerusform>%n weiteres Feld</numerusform>
            <numerusform>%n weitere Felder</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n places</source>
        <translation>
            <numerusform>%n Stelle</numerusform>
            <numerusform>%n Stellen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln objects</source>
        <translation>
            <numerusform>%Ln Objekt</numerusform>
            <numerusform>%Ln Objekte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cells were skipped, because their rows lack the struct or element that holds them</source>
        <translation>
            <numerusform>%n Zelle wurde übersprungen, weil ihrer Zeile die Struktur oder das Element dafür fehlt</numerusform>
            <numerusform>%n Zellen wurden übersprungen, weil ihren Zeilen die Struktur oder das Element dafür fehlt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cells were skipped, because they are absent or hold no number</source>
        <translation>
            <numerusform>%n Zelle wurde übersprungen, weil sie fehlt oder keine Zahl enthält</numerusform>
            <numerusform>%n Zellen wurden übersprungen, weil sie fehlen oder keine Zahl enthalten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bytes</source>
        <translation>
            <numerusform>%Ln Byte</numerusform>
            <numerusform>%Ln Bytes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln entries</source>
        <translation>
            <numerusform>%Ln Eintrag</numerusform>
            <numerusform>%Ln Einträge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln elements</source>
        <translation>
            <numerusform>%Ln Element</numerusform>
            <numerusform>%Ln Elemente</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>No problems found. The save is checked again after each edit.</source>
        <translation>Keine Probleme gefunden. Der Spielstand wird nach jeder Änderung erneut geprüft.</translation>
    </message>
</context>
<context>
    <name>Program</name>
    <message>
        <source>Edits Unreal and Torque game saves. For scripts, use savewright-cli.</source>
        <translation>Bearbeitet Unreal- und Torque-Spielstände. Verwenden Sie für Skripte savewright-cli.</translation>
    </message>
    <message>
        <source>A save to open.</source>
        <translation>Ein zu öffnender Spielstand.</translation>
    </message>
    <message>
        <source>--diff needs two files.</source>
        <translation>--diff benötigt zwei Dateien.</translation>
    </message>
    <message>
        <source>Compare the two files or folders that are given.</source>
        <translation>Die beiden angegebenen Dateien oder Ordner vergleichen.</translation>
    </message>
</context>
<context>
    <name>ProjectCommands</name>
    <message>
        <source>Write all that is known of a project as one schema file</source>
        <translation>Alles, was über ein Projekt bekannt ist, als eine Schemadatei schreiben</translation>
    </message>
    <message>
        <source>Write it here, not to stdout</source>
        <translation>Hierhin schreiben statt auf die Standardausgabe</translation>
    </message>
</context>
<context>
    <name>PropertyRemarks</name>
    <message>
        <source>At least %1</source>
        <translation>Mindestens %1</translation>
    </message>
    <message>
        <source>At most %1</source>
        <translation>Höchstens %1</translation>
    </message>
    <message>
        <source>Default: %1</source>
        <translation>Standard: %1</translation>
    </message>
</context>
<context>
    <name>ReadCommands</name>
    <message>
        <source>Format:</source>
        <translation>Format:</translation>
    </message>
    <message>
        <source>Containers:</source>
        <translation>Container:</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Engine:</source>
        <translation>Engine:</translation>
    </message>
    <message>
        <source>Class:</source>
        <translation>Klasse:</translation>
    </message>
    <message>
        <source>File bytes:</source>
        <translation>Dateibytes:</translation>
    </message>
    <message>
        <source>Payload bytes:</source>
        <translation>Nutzdatenbytes:</translation>
    </message>
    <message>
        <source>Opaque bytes:</source>
        <translation>Nicht dekodierte Bytes:</translation>
    </message>
    <message>
        <source>Nodes:</source>
        <translation>Knoten:</translation>
    </message>
    <message>
        <source>Damaged:</source>
        <translation>Beschädigt:</translation>
    </message>
    <message>
        <source>Not decoded:</source>
        <translation>Nicht dekodiert:</translation>
    </message>
    <message>
        <source>Caution:</source>
        <translation>Achtung:</translation>
    </message>
    <message>
        <source>(bytes: %1)</source>
        <translation>(Bytes: %1)</translation>
    </message>
    <message>
        <source>Show the format, containers, engine, class and sizes</source>
        <translation>Format, Container, Engine, Klasse und Größen anzeigen</translation>
    </message>
    <message>
        <source>Show the tree, or a part of it</source>
        <translation>Den Baum oder einen Teil davon anzeigen</translation>
    </message>
    <message>
        <source>Print a value; for several matches, one a line</source>
        <translation>Einen Wert ausgeben; bei mehreren Treffern einen pro Zeile</translation>
    </message>
    <message>
        <source>For Git: print why a save is unreadable, and exit 0</source>
        <translation>Für Git: ausgeben, warum ein Spielstand unlesbar ist, und mit 0 enden</translation>
    </message>
    <message>
        <source>Unread bytes:</source>
        <translation>Ungelesen:</translation>
    </message>
    <message>
        <source>default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Also what is absent, with the project&apos;s default</source>
        <translation>Auch Fehlendes, mit dem Standardwert des Projekts</translation>
    </message>
</context>
<context>
    <name>RecoveryOffer</name>
    <message>
        <source>Savewright closed with unsaved edits to %1, last made at %2.</source>
        <translation>Savewright wurde mit ungespeicherten Änderungen an %1 beendet (letzte Änderung: %2).</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Unsaved edits could not be recovered: %1</source>
        <translation>Ungespeicherte Änderungen konnten nicht wiederhergestellt werden: %1</translation>
    </message>
    <message>
        <source>Recovering %1</source>
        <translation>%1 wird wiederhergestellt</translation>
    </message>
    <message>
        <source>%1 is open with other edits. Save or close it, then recover.</source>
        <translation>%1 ist mit anderen Änderungen geöffnet. Speichern oder schließen Sie die Datei vor dem Wiederherstellen.</translation>
    </message>
    <message>
        <source>Recover Edits</source>
        <translation>Änderungen wiederherstellen</translation>
    </message>
</context>
<context>
    <name>ReferencesPanel</name>
    <message>
        <source>References</source>
        <translation>Referenzen</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Select an object, and choose Go &gt; Find References.</source>
        <translation>Wählen Sie ein Objekt und dann Gehe zu &gt; Referenzen suchen.</translation>
    </message>
    <message>
        <source>Nothing in this save refers to %1.</source>
        <translation>Nichts in diesem Spielstand verweist auf %1.</translation>
    </message>
    <message>
        <source>Find &amp;References</source>
        <translation>&amp;Referenzen suchen</translation>
    </message>
</context>
<context>
    <name>RowCommands</name>
    <message>
        <source>Reset %1</source>
        <translation>%1 zurücksetzen</translation>
    </message>
    <message>
        <source>Title Each %1 By</source>
        <translation>Jedes %1 betiteln mit</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Filter the Tree</source>
        <translation>Baum filtern</translation>
    </message>
    <message>
        <source>Reset to Default</source>
        <translation>Auf Standard zurücksetzen</translation>
    </message>
</context>
<context>
    <name>SavesSection</name>
    <message>
        <source>Add Folder…</source>
        <translation>Ordner hinzufügen…</translation>
    </message>
    <message>
        <source>Add a Folder of Saves, or a Project</source>
        <translation>Spielstandordner oder Projekt hinzufügen</translation>
    </message>
    <message>
        <source>Forget Folder</source>
        <translation>Ordner vergessen</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Überwachen</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Sicherungen</translation>
    </message>
    <message>
        <source>Keep each save that the game writes to this folder, as a timeline</source>
        <translation>Jeden Spielstand, den das Spiel in diesen Ordner schreibt, in einer Zeitleiste aufbewahren</translation>
    </message>
</context>
<context>
    <name>ScenarioActions</name>
    <message>
        <source>&amp;Apply Scenario…</source>
        <translation>Szenario &amp;anwenden…</translation>
    </message>
    <message>
        <source>Save &amp;Edits as Scenario…</source>
        <translation>Änderungen als S&amp;zenario speichern…</translation>
    </message>
    <message>
        <source>Save Edits as Scenario</source>
        <translation>Änderungen als Szenario speichern</translation>
    </message>
    <message>
        <source>That file is an open save. Choose another name.</source>
        <translation>Diese Datei ist ein geöffneter Spielstand. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Writing the scenario</source>
        <translation>Szenario wird geschrieben</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 geschrieben</translation>
    </message>
    <message>
        <source>The scenario leaves out some edits, and names them in comments. The first: %1</source>
        <translation>Das Szenario lässt einige Änderungen aus und nennt sie in Kommentaren. Die erste: %1</translation>
    </message>
</context>
<context>
    <name>ScenarioCheck</name>
    <message>
        <source>Saves passed: %1, failed: %2, unreadable: %3</source>
        <translation>Spielstände bestanden: %1, fehlgeschlagen: %2, unlesbar: %3</translation>
    </message>
    <message>
        <source>Test this scenario&apos;s expectations instead</source>
        <translation>Stattdessen die Erwartungen dieses Szenarios prüfen</translation>
    </message>
    <message>
        <source>With --scenario, write a JUnit report</source>
        <translation>Mit --scenario einen JUnit-Bericht schreiben</translation>
    </message>
</context>
<context>
    <name>Scrub</name>
    <message>
        <source>All of the save could be looked into.</source>
        <translation>Der ganze Spielstand ließ sich einsehen.</translation>
    </message>
    <message>
        <source>%L1 bytes (%2) are not decoded, and could be searched only for plain copies.</source>
        <translation>%L1 Bytes (%2) sind nicht dekodiert und ließen sich nur nach wörtlichen Kopien durchsuchen.</translation>
    </message>
    <message>
        <source>Of those, %L1 are pictures, compressed or scrambled, and could not be looked into.</source>
        <translation>Davon sind %L1 Bilder, komprimiert oder verschleiert und ließen sich nicht einsehen.</translation>
    </message>
</context>
<context>
    <name>ScrubCommand</name>
    <message>
        <source>Nothing was written. --force writes it anyway.</source>
        <translation>Es wurde nichts geschrieben. --force schreibt trotzdem.</translation>
    </message>
    <message>
        <source>Replace private data, so that the save can go into a public ticket</source>
        <translation>Private Daten ersetzen, damit der Spielstand in ein öffentliches Ticket kann</translation>
    </message>
    <message>
        <source>Also replace this text, and any that follow it</source>
        <translation>Auch diesen Text ersetzen und alle, die ihm folgen</translation>
    </message>
    <message>
        <source>Also replace what looks like a player&apos;s name</source>
        <translation>Auch ersetzen, was wie ein Spielername aussieht</translation>
    </message>
</context>
<context>
    <name>SearchCommands</name>
    <message>
        <source>Print the paths whose name or value contains TEXT</source>
        <translation>Die Pfade ausgeben, deren Name oder Wert TEXT enthält</translation>
    </message>
    <message>
        <source>TEXT is a Perl-style regular expression</source>
        <translation>TEXT ist ein regulärer Ausdruck im Perl-Stil</translation>
    </message>
    <message>
        <source>Tell upper case from lower</source>
        <translation>Groß- und Kleinschreibung beachten</translation>
    </message>
    <message>
        <source>Where to look, with commas: names, values, types, classes</source>
        <translation>Suchbereiche, durch Kommas getrennt: names, values, types, classes</translation>
    </message>
</context>
<context>
    <name>Secret</name>
    <message>
        <source>Your text</source>
        <translation>Ihr Text</translation>
    </message>
    <message>
        <source>Player&apos;s name</source>
        <translation>Spielername</translation>
    </message>
    <message>
        <source>Account id</source>
        <translation>Konto-ID</translation>
    </message>
    <message>
        <source>E-mail address</source>
        <translation>E-Mail-Adresse</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>Home folder</source>
        <translation>Benutzerordner</translation>
    </message>
</context>
<context>
    <name>ShortValue</name>
    <message>
        <source>%1, not decoded</source>
        <translation>%1, nicht dekodiert</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>nicht gesetzt</translation>
    </message>
</context>
<context>
    <name>SlotCommands</name>
    <message>
        <source>The player&apos;s own save is put aside; slot restore brings it back.</source>
        <translation>Der eigene Spielstand ist beiseitegelegt; slot restore holt ihn zurück.</translation>
    </message>
    <message>
        <source>(the player&apos;s own)</source>
        <translation>(der eigene)</translation>
    </message>
    <message>
        <source>%1: there are no backups</source>
        <translation>%1: es gibt keine Sicherungen</translation>
    </message>
    <message>
        <source>Put a test save in a game&apos;s slot, or bring the player&apos;s own back</source>
        <translation>Einen Testspielstand in den Slot eines Spiels legen oder den eigenen zurückholen</translation>
    </message>
    <message>
        <source>List the backups of a save, newest first</source>
        <translation>Die Sicherungen eines Spielstands auflisten, die neueste zuerst</translation>
    </message>
    <message>
        <source>Put backup N back; 1 is the newest</source>
        <translation>Sicherung N zurückspielen; 1 ist die neueste</translation>
    </message>
</context>
<context>
    <name>Slots</name>
    <message>
        <source>Backups</source>
        <translation>Sicherungen</translation>
    </message>
    <message>
        <source>Saves on this computer</source>
        <translation>Spielstände auf diesem Computer</translation>
    </message>
    <message>
        <source>Put in a &amp;Game&apos;s Slot…</source>
        <translation>In Speicher&amp;platz eines Spiels legen…</translation>
    </message>
</context>
<context>
    <name>TableCommands</name>
    <message>
        <source>Print an array of records, or the objects of a class, as CSV</source>
        <translation>Ein Array von Datensätzen oder die Objekte einer Klasse als CSV ausgeben</translation>
    </message>
    <message>
        <source>A row for each object of this class</source>
        <translation>Eine Zeile für jedes Objekt dieser Klasse</translation>
    </message>
    <message>
        <source>Print only this column; may be repeated</source>
        <translation>Nur diese Spalte ausgeben; mehrfach möglich</translation>
    </message>
    <message>
        <source>Only rows that contain this text, or pass a test such as &apos;Health&lt;50&apos;</source>
        <translation>Nur Zeilen, die diesen Text enthalten oder eine Bedingung wie &apos;Health&lt;50&apos; erfüllen</translation>
    </message>
    <message>
        <source>Sort by this column</source>
        <translation>Nach dieser Spalte sortieren</translation>
    </message>
    <message>
        <source>Sort from the largest down</source>
        <translation>Absteigend sortieren</translation>
    </message>
</context>
<context>
    <name>UndoSteps</name>
    <message>
        <source>Undone: %1</source>
        <translation>Rückgängig gemacht: %1</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>Wiederholt: %1</translation>
    </message>
</context>
<context>
    <name>Unread</name>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
</context>
<context>
    <name>UnreadButton</name>
    <message>
        <source>%1 unread</source>
        <translation>%1 ungelesen</translation>
    </message>
    <message>
        <source>%1 of this save is kept as it is, but not understood. Click to list the large parts.</source>
        <translation>%1 dieses Spielstands bleiben, wie sie sind, werden aber nicht verstanden. Ein Klick listet die großen Teile auf.</translation>
    </message>
</context>
<context>
    <name>WatchCommand</name>
    <message>
        <source>Watching %1. Ctrl+C stops.</source>
        <translation>%1 wird beobachtet. Strg+C beendet.</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>aufbewahrt</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>bestanden</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>damaged</source>
        <translation>beschädigt</translation>
    </message>
    <message>
        <source>another kind of save</source>
        <translation>eine andere Art Spielstand</translation>
    </message>
    <message>
        <source>Keep each version of the saves that a game writes</source>
        <translation>Jede Version der Spielstände aufbewahren, die ein Spiel schreibt</translation>
    </message>
    <message>
        <source>Test each version by this scenario&apos;s expectations</source>
        <translation>Jede Version an den Erwartungen dieses Szenarios prüfen</translation>
    </message>
    <message>
        <source>Stop after this time</source>
        <translation>Nach dieser Zeit aufhören</translation>
    </message>
    <message>
        <source>Keep and test what is there now, and stop</source>
        <translation>Aufbewahren und prüfen, was jetzt da ist, und aufhören</translation>
    </message>
    <message>
        <source>Stop at the first version that fails or is damaged</source>
        <translation>Bei der ersten fehlgeschlagenen oder beschädigten Version aufhören</translation>
    </message>
    <message>
        <source>Drop the oldest versions beyond this size</source>
        <translation>Jenseits dieser Größe die ältesten Versionen verwerfen</translation>
    </message>
</context>
<context>
    <name>sw::BackupsPanel</name>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Sicherungen</translation>
    </message>
    <message>
        <source>Replaced</source>
        <translation>Ersetzt</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>No backups yet.
Each time you save, what you replace is kept here.</source>
        <translation>Noch keine Sicherungen.
Bei jedem Speichern wird der ersetzte Stand hier aufbewahrt.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Put this backup in the file&apos;s place. What is there now is backed up.</source>
        <translation>Die Datei durch diese Sicherung ersetzen. Der jetzige Stand wird gesichert.</translation>
    </message>
    <message>
        <source>Compare this backup with the file, or two backups with each other</source>
        <translation>Diese Sicherung mit der Datei oder zwei Sicherungen miteinander vergleichen</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>All backups take %1 of %2; the oldest go first.</source>
        <translation>Alle Sicherungen belegen %1 von %2; die ältesten werden zuerst gelöscht.</translation>
    </message>
    <message>
        <source>Your own save</source>
        <translation>Ihr eigener Spielstand</translation>
    </message>
</context>
<context>
    <name>sw::BannerStack</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>sw::ByteComparison</name>
    <message>
        <source>Bytes of %1</source>
        <translation>Bytes von %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The bytes that differ</source>
        <translation>Die Bytes, die sich unterscheiden</translation>
    </message>
    <message>
        <source>A dashed line stands for equal bytes that are left out.</source>
        <translation>Eine gestrichelte Linie steht für ausgelassene gleiche Bytes.</translation>
    </message>
</context>
<context>
    <name>sw::ChoicePopup</name>
    <message>
        <source>Choices</source>
        <translation>Auswahl</translation>
    </message>
</context>
<context>
    <name>sw::ColumnChooser</name>
    <message>
        <source>Choose Columns</source>
        <translation>Spalten auswählen</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Find a column</source>
        <translation>Spalte suchen</translation>
    </message>
    <message>
        <source>&amp;All</source>
        <translation>&amp;Alle</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>&amp;Keine</translation>
    </message>
</context>
<context>
    <name>sw::Comparison</name>
    <message>
        <source>Copy change to %1</source>
        <translation>Änderung nach %1 kopieren</translation>
    </message>
    <message>
        <source>Ignore %1</source>
        <translation>%1 ignorieren</translation>
    </message>
    <message>
        <source>Pai&amp;r With</source>
        <translation>&amp;Zuordnen zu</translation>
    </message>
    <message>
        <source>For any other, select both rows</source>
        <translation>Für jedes andere beide Zeilen auswählen</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>Nur %1</translation>
    </message>
    <message>
        <source>Pa&amp;rt These Objects</source>
        <translation>Diese Objekte &amp;trennen</translation>
    </message>
    <message>
        <source>Pai&amp;r These Objects</source>
        <translation>Diese Objekte einander &amp;zuordnen</translation>
    </message>
</context>
<context>
    <name>sw::Comparisons</name>
    <message>
        <source>%1 on disk</source>
        <translation>%1 auf dem Datenträger</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
    </message>
    <message>
        <source>Compare Saves</source>
        <translation>Spielstände vergleichen</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>&amp;Before:</source>
        <translation>&amp;Vorher:</translation>
    </message>
    <message>
        <source>&amp;After:</source>
        <translation>&amp;Nachher:</translation>
    </message>
    <message>
        <source>&amp;Compare…</source>
        <translation>&amp;Vergleichen…</translation>
    </message>
    <message>
        <source>Compare with File on &amp;Disk</source>
        <translation>Mit Datei auf &amp;Datenträger vergleichen</translation>
    </message>
    <message>
        <source>Compare Folders</source>
        <translation>Ordner vergleichen</translation>
    </message>
    <message>
        <source>Compare &amp;Folders…</source>
        <translation>&amp;Ordner vergleichen…</translation>
    </message>
</context>
<context>
    <name>sw::ConflictModel</name>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Ours</source>
        <translation>Unsere</translation>
    </message>
    <message>
        <source>Theirs</source>
        <translation>Andere</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Wahl</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Beide</translation>
    </message>
</context>
<context>
    <name>sw::DetailsDelegate</name>
    <message>
        <source>Pick another target</source>
        <translation>Anderes Ziel wählen</translation>
    </message>
    <message>
        <source>Add to this</source>
        <translation>Hier hinzufügen</translation>
    </message>
    <message>
        <source>Add this property to the save</source>
        <translation>Diese Eigenschaft zum Spielstand hinzufügen</translation>
    </message>
    <message>
        <source>Revert to the saved value</source>
        <translation>Auf den gespeicherten Wert zurücksetzen</translation>
    </message>
    <message>
        <source>Reset to the default</source>
        <translation>Auf den Standardwert zurücksetzen</translation>
    </message>
</context>
<context>
    <name>sw::DetailsView</name>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
</context>
<context>
    <name>sw::DiffExport</name>
    <message>
        <source>&amp;Copy as Text</source>
        <translation>Als Text &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;HTML Page…</source>
        <translation>&amp;HTML-Seite…</translation>
    </message>
    <message>
        <source>HTML pages (*.html)</source>
        <translation>HTML-Seiten (*.html)</translation>
    </message>
    <message>
        <source>&amp;Text…</source>
        <translation>&amp;Text…</translation>
    </message>
    <message>
        <source>Text files (*.txt)</source>
        <translation>Textdateien (*.txt)</translation>
    </message>
    <message>
        <source>&amp;JSON…</source>
        <translation>&amp;JSON…</translation>
    </message>
    <message>
        <source>JSON lines (*.jsonl *.json)</source>
        <translation>JSON Lines (*.jsonl *.json)</translation>
    </message>
    <message>
        <source>&amp;Scenario from Left to Right…</source>
        <translation>&amp;Szenario von links nach rechts…</translation>
    </message>
    <message>
        <source>Scenarios (*.scenario)</source>
        <translation>Szenarien (*.scenario)</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>Bericht wird geschrieben</translation>
    </message>
    <message>
        <source>Export Differences</source>
        <translation>Unterschiede exportieren</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 geschrieben</translation>
    </message>
    <message>
        <source>The scenario lists in comments the differences that it cannot make. The first: %1</source>
        <translation>Das Szenario nennt in Kommentaren die Unterschiede, die es nicht umsetzen kann. Der erste: %1</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>%1 wird geschrieben</translation>
    </message>
    <message>
        <source>%L1 of %L2 changes</source>
        <translation>%L1 von %L2 Änderungen</translation>
    </message>
    <message>
        <source>Copy as Markdown for a Tic&amp;ket</source>
        <translation>Als Markdown für ein Tic&amp;ket kopieren</translation>
    </message>
    <message>
        <source>&amp;Markdown…</source>
        <translation>&amp;Markdown…</translation>
    </message>
    <message>
        <source>Markdown (*.md)</source>
        <translation>Markdown (*.md)</translation>
    </message>
    <message>
        <source>There is no change to copy</source>
        <translation>Es gibt keine Änderung zum Kopieren</translation>
    </message>
    <message>
        <source>Changes copied: %L1</source>
        <translation>Kopierte Änderungen: %L1</translation>
    </message>
</context>
<context>
    <name>sw::DiffModel</name>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
</context>
<context>
    <name>sw::DiffView</name>
    <message>
        <source>Comparing…</source>
        <translation>Vergleich läuft…</translation>
    </message>
    <message>
        <source>Path of the current row</source>
        <translation>Pfad der aktuellen Zeile</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Vergleich läuft</translation>
    </message>
    <message>
        <source>The comparison was cancelled.</source>
        <translation>Der Vergleich wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Previous Change</source>
        <translation>Vorherige Änderung</translation>
    </message>
    <message>
        <source>Next Change</source>
        <translation>Nächste Änderung</translation>
    </message>
    <message>
        <source>Copy to Left</source>
        <translation>Nach links kopieren</translation>
    </message>
    <message>
        <source>Copy to Right</source>
        <translation>Nach rechts kopieren</translation>
    </message>
    <message>
        <source>Swap Sides</source>
        <translation>Seiten tauschen</translation>
    </message>
    <message>
        <source>Noise…</source>
        <translation>Rauschen…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Rauschen</translation>
    </message>
    <message>
        <source>Noise (%1)</source>
        <translation>Rauschen (%1)</translation>
    </message>
    <message>
        <source>No differences.</source>
        <translation>Keine Unterschiede.</translation>
    </message>
    <message>
        <source>No differences, apart from any noise.</source>
        <translation>Keine Unterschiede, abgesehen von etwaigem Rauschen.</translation>
    </message>
    <message>
        <source>%1 (edited)</source>
        <translation>%1 (bearbeitet)</translation>
    </message>
    <message>
        <source>Change %L1 of %L2</source>
        <translation>Änderung %L1 von %L2</translation>
    </message>
    <message>
        <source>Copy &amp;Path</source>
        <translation>&amp;Pfad kopieren</translation>
    </message>
    <message>
        <source>Show in the &amp;Left Save</source>
        <translation>Im &amp;linken Spielstand anzeigen</translation>
    </message>
    <message>
        <source>Show in the &amp;Right Save</source>
        <translation>Im &amp;rechten Spielstand anzeigen</translation>
    </message>
    <message>
        <source>&amp;Expand Differences</source>
        <translation>&amp;Unterschiede aufklappen</translation>
    </message>
    <message>
        <source>Summarizing</source>
        <translation>Übersicht wird erstellt</translation>
    </message>
    <message>
        <source>E&amp;xport Selection</source>
        <translation>Auswahl e&amp;xportieren</translation>
    </message>
    <message>
        <source>F7 goes to the next change. Right-click a row to ignore it, or to see only that.</source>
        <translation>F7 springt zur nächsten Änderung. Per Rechtsklick lässt sich eine Zeile ignorieren oder allein anzeigen.</translation>
    </message>
    <message>
        <source>Compare &amp;Bytes…</source>
        <translation>&amp;Bytes vergleichen…</translation>
    </message>
    <message>
        <source>Search the Changes</source>
        <translation>Änderungen durchsuchen</translation>
    </message>
    <message>
        <source>Show All Changes</source>
        <translation>Alle Änderungen anzeigen</translation>
    </message>
    <message>
        <source>&amp;Copy Change</source>
        <translation>Änderung &amp;kopieren</translation>
    </message>
    <message>
        <source>No change passes the filters above.</source>
        <translation>Keine Änderung passt zu den Filtern oben.</translation>
    </message>
    <message>
        <source>Collapse &amp;All</source>
        <translation>&amp;Alle einklappen</translation>
    </message>
</context>
<context>
    <name>sw::DiskWatcher</name>
    <message>
        <source>Another program has changed %1.</source>
        <translation>Ein anderes Programm hat %1 geändert.</translation>
    </message>
    <message>
        <source>Reload and Replay My Edits</source>
        <translation>Neu laden und Änderungen anwenden</translation>
    </message>
    <message>
        <source>Reload Without Them</source>
        <translation>Ohne Änderungen neu laden</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Your edits do not fit the new file, so nothing was reloaded: %1</source>
        <translation>Ihre Änderungen passen nicht zur neuen Datei, daher wurde nichts neu geladen: %1</translation>
    </message>
    <message>
        <source>Replay Edits</source>
        <translation>Änderungen erneut anwenden</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
    </message>
</context>
<context>
    <name>sw::DocumentPage</name>
    <message>
        <source>Group the objects</source>
        <translation>Objekte gruppieren</translation>
    </message>
    <message>
        <source>By outer</source>
        <translation>Nach Outer</translation>
    </message>
    <message>
        <source>By class</source>
        <translation>Nach Klasse</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Select a saved object on the left to see its properties.</source>
        <translation>Wählen Sie links ein gespeichertes Objekt aus, um seine Eigenschaften zu sehen.</translation>
    </message>
    <message>
        <source>No common properties to show. Select objects of one class to edit them together.</source>
        <translation>Keine gemeinsamen Eigenschaften. Wählen Sie Objekte einer Klasse aus, um sie gemeinsam zu bearbeiten.</translation>
    </message>
    <message>
        <source>Nothing here matches the filter.</source>
        <translation>Hier passt nichts zum Filter.</translation>
    </message>
    <message>
        <source>Nothing is stored here. Edit &gt; Add puts something in.</source>
        <translation>Hier ist nichts gespeichert. Mit Bearbeiten &gt; Hinzufügen legen Sie etwas an.</translation>
    </message>
    <message>
        <source>Show Everything</source>
        <translation>Alles anzeigen</translation>
    </message>
    <message>
        <source>Filter objects</source>
        <translation>Objekte filtern</translation>
    </message>
    <message>
        <source>Filter properties</source>
        <translation>Eigenschaften filtern</translation>
    </message>
    <message>
        <source>Only modified</source>
        <translation>Nur geänderte</translation>
    </message>
    <message>
        <source>Hide the properties that have their default values</source>
        <translation>Eigenschaften mit ihrem Standardwert ausblenden</translation>
    </message>
</context>
<context>
    <name>sw::FilterToggles</name>
    <message>
        <source>Only Differences</source>
        <translation>Nur Unterschiede</translation>
    </message>
    <message>
        <source>Show or hide the changes of this kind</source>
        <translation>Änderungen dieser Art ein- oder ausblenden</translation>
    </message>
</context>
<context>
    <name>sw::FolderDiffView</name>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Ignore…</source>
        <translation>Ignorieren…</translation>
    </message>
    <message>
        <source>Compare Again</source>
        <translation>Erneut vergleichen</translation>
    </message>
    <message>
        <source>Comparing %1 of %2…</source>
        <translation>%1 von %2 wird verglichen…</translation>
    </message>
    <message>
        <source>Changed: %1   Equal: %2   In one folder only: %3   Unreadable: %4</source>
        <translation>Geändert: %1   Gleich: %2   Nur in einem Ordner: %3   Unlesbar: %4</translation>
    </message>
</context>
<context>
    <name>sw::GoToDialog</name>
    <message>
        <source>For example: SavedActors/[ActorName=Boss]/ActorData/Health</source>
        <translation>Beispiel: SavedActors/[ActorName=Boss]/ActorData/Health</translation>
    </message>
    <message>
        <source>Go to Path</source>
        <translation>Gehe zu Pfad</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>Matches for %1</source>
        <translation>Treffer für %1</translation>
    </message>
    <message>
        <source>Go to &amp;Path…</source>
        <translation>Gehe zu &amp;Pfad…</translation>
    </message>
</context>
<context>
    <name>sw::HexPanel</name>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>Go to &amp;Offset…</source>
        <translation>Gehe zu &amp;Offset…</translation>
    </message>
    <message>
        <source>Show Bytes</source>
        <translation>Bytes anzeigen</translation>
    </message>
    <message>
        <source>Only undecoded bytes can be overwritten here. Edit this value in the tree.</source>
        <translation>Hier lassen sich nur nicht dekodierte Bytes überschreiben. Bearbeiten Sie diesen Wert im Baum.</translation>
    </message>
    <message>
        <source>Go to offset</source>
        <translation>Gehe zu Offset</translation>
    </message>
    <message>
        <source>0x1f40 or 8000; +16 or -16 from the cursor</source>
        <translation>0x1f40 oder 8000; +16 oder -16 ab Cursor</translation>
    </message>
    <message>
        <source>Values at the cursor</source>
        <translation>Werte am Cursor</translation>
    </message>
    <message>
        <source>At the Cursor</source>
        <translation>Am Cursor</translation>
    </message>
    <message>
        <source>Strings</source>
        <translation>Strings</translation>
    </message>
    <message>
        <source>Open a save to see its bytes.</source>
        <translation>Öffnen Sie einen Spielstand, um seine Bytes zu sehen.</translation>
    </message>
    <message>
        <source>Expected an offset from 0 to %1.</source>
        <translation>Erwartet wird ein Offset von 0 bis %1.</translation>
    </message>
    <message>
        <source>Overwrite Bytes</source>
        <translation>Bytes überschreiben</translation>
    </message>
    <message>
        <source>Nothing was copied. Select at most %1.</source>
        <translation>Es wurde nichts kopiert. Wählen Sie höchstens %1 aus.</translation>
    </message>
    <message>
        <source>Offset %1 (%L2) of %3. Type to overwrite.</source>
        <translation>Offset %1 (%L2) von %3. Zum Überschreiben tippen.</translation>
    </message>
    <message>
        <source>Offset %1 (%L2) of %3.</source>
        <translation>Offset %1 (%L2) von %3.</translation>
    </message>
    <message>
        <source>Inside %1: %2</source>
        <translation>In %1: %2</translation>
    </message>
</context>
<context>
    <name>sw::HexView</name>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
</context>
<context>
    <name>sw::HistoryPlot</name>
    <message>
        <source>Plot of the value&apos;s history</source>
        <translation>Diagramm des Wertverlaufs</translation>
    </message>
</context>
<context>
    <name>sw::HitModel</name>
    <message>
        <source>Where</source>
        <translation>Fundstelle</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>Wird zu</translation>
    </message>
    <message>
        <source>Beside it</source>
        <translation>Daneben</translation>
    </message>
</context>
<context>
    <name>sw::HitView</name>
    <message>
        <source>Hits</source>
        <translation>Treffer</translation>
    </message>
</context>
<context>
    <name>sw::Job</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Arbeitsspeicher reicht nicht aus.</translation>
    </message>
    <message>
        <source>Internal error: %1</source>
        <translation>Interner Fehler: %1</translation>
    </message>
</context>
<context>
    <name>sw::JobStatus</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>sw::JournalKeeper</name>
    <message>
        <source>Your unsaved edits would not survive a crash: %1</source>
        <translation>Ihre ungespeicherten Änderungen gingen bei einem Absturz verloren: %1</translation>
    </message>
</context>
<context>
    <name>sw::LayoutDraft</name>
    <message>
        <source>The layout could not be remembered: %1</source>
        <translation>Die Zuordnung des Layouts konnte nicht gespeichert werden: %1</translation>
    </message>
</context>
<context>
    <name>sw::LayoutEdit</name>
    <message>
        <source>Layout source</source>
        <translation>Layout-Quelltext</translation>
    </message>
</context>
<context>
    <name>sw::LayoutPanel</name>
    <message>
        <source>Forget Layouts</source>
        <translation>Layouts vergessen</translation>
    </message>
    <message>
        <source>Forget which layout belongs to which save? Layouts that you typed but never saved to a file are lost.</source>
        <translation>Vergessen, welches Layout zu welchem Spielstand gehört? Eingegebene Layouts, die Sie nie als Datei gespeichert haben, gehen verloren.</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Vergessen</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Layout</translation>
    </message>
    <message>
        <source>Read with a &amp;Layout…</source>
        <translation>Mit &amp;Layout lesen…</translation>
    </message>
    <message>
        <source>Forget Layouts…</source>
        <translation>Layouts vergessen…</translation>
    </message>
    <message>
        <source>C++ layouts (*.h *.hpp *.cpp *.layout);;All files (*)</source>
        <translation>C++-Layouts (*.h *.hpp *.cpp *.layout);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Show Where</source>
        <translation>Stelle anzeigen</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Paste the game&apos;s C++ here, or type what you see in the bytes:

struct FSave {
    int32 Gold;
    FString Name;
    TArray&lt;FVector&gt; Places;
};</source>
        <translation>Fügen Sie hier den C++-Code des Spiels ein, oder beschreiben Sie, was Sie in den Bytes sehen:

struct FSave {
    int32 Gold;
    FString Name;
    TArray&lt;FVector&gt; Places;
};</translation>
    </message>
    <message>
        <source>Share of the bytes that is decoded</source>
        <translation>Anteil der dekodierten Bytes</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Open Layout</source>
        <translation>Layout öffnen</translation>
    </message>
    <message>
        <source>Save Layout</source>
        <translation>Layout speichern</translation>
    </message>
    <message>
        <source>Open a save to give it a layout.</source>
        <translation>Öffnen Sie einen Spielstand, um ihm ein Layout zuzuweisen.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>Applying this layout keeps your edits, but they can no longer be undone.</source>
        <translation>Beim Anwenden dieses Layouts bleiben Ihre Änderungen erhalten, lassen sich aber nicht mehr rückgängig machen.</translation>
    </message>
    <message>
        <source>%1 (changed)</source>
        <translation>%1 (geändert)</translation>
    </message>
</context>
<context>
    <name>sw::MainWindow</name>
    <message>
        <source>Open files</source>
        <translation>Geöffnete Dateien</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Open Saves</source>
        <translation>Spielstände öffnen</translation>
    </message>
    <message>
        <source>The profile file is not used: %1</source>
        <translation>Die Profildatei wird nicht verwendet: %1</translation>
    </message>
    <message>
        <source>Cannot open %1. %2</source>
        <translation>%1 kann nicht geöffnet werden. %2</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>%1 wird geöffnet</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Read %1 again and lose your edits?</source>
        <translation>%1 neu lesen und Ihre Änderungen verwerfen?</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>&amp;Neu laden</translation>
    </message>
    <message>
        <source>Unsaved Edits</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Save your edits to %1?</source>
        <translation>Ihre Änderungen an %1 speichern?</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>Follow the &amp;System</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>Restart Savewright to see all of it in this language.</source>
        <translation>Starten Sie Savewright neu, um alles in dieser Sprache zu sehen.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>E&amp;xtras</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Zuletzt &amp;geöffnet</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Re&amp;load from Disk</source>
        <translation>Vom Datenträger &amp;neu laden</translation>
    </message>
    <message>
        <source>&amp;Close Tab</source>
        <translation>Tab s&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>&amp;Liste leeren</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>E&amp;instellungen…</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Wiederholen: %1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Th&amp;eme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>Lang&amp;uage</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>&amp;About Savewright</source>
        <translation>Ü&amp;ber Savewright</translation>
    </message>
    <message>
        <source>About Savewright</source>
        <translation>Über Savewright</translation>
    </message>
    <message>
        <source>Savewright %1 edits Unreal and Torque game saves.

It is free software under the MIT licence, built with Qt %2.</source>
        <translation>Savewright %1 bearbeitet Unreal- und Torque-Spielstände.

Es ist freie Software unter der MIT-Lizenz, erstellt mit Qt %2.</translation>
    </message>
    <message>
        <source>Tool Bar</source>
        <translation>Symbolleiste</translation>
    </message>
</context>
<context>
    <name>sw::MapCanvas</name>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Arrow keys pan, plus and minus zoom, Page Up and Page Down select, and Shift with an arrow key moves the selection.</source>
        <translation>Pfeiltasten verschieben die Ansicht, Plus und Minus zoomen, Page Up und Page Down wählen aus, Shift mit einer Pfeiltaste verschiebt die Auswahl.</translation>
    </message>
</context>
<context>
    <name>sw::MapLegend</name>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Show &amp;Only These</source>
        <translation>&amp;Nur diese anzeigen</translation>
    </message>
    <message>
        <source>&amp;Select These</source>
        <translation>&amp;Diese auswählen</translation>
    </message>
    <message>
        <source>Show &amp;All</source>
        <translation>&amp;Alle anzeigen</translation>
    </message>
</context>
<context>
    <name>sw::MapPanel</name>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Show Everything (Home)</source>
        <translation>Alles anzeigen (Home)</translation>
    </message>
    <message>
        <source>Show the Selection (F)</source>
        <translation>Auswahl anzeigen (F)</translation>
    </message>
    <message>
        <source>Zoom In (+)</source>
        <translation>Vergrößern (+)</translation>
    </message>
    <message>
        <source>Zoom Out (-)</source>
        <translation>Verkleinern (-)</translation>
    </message>
    <message>
        <source>Nothing here has a location.
Open a save with actors, transforms or positions.</source>
        <translation>Hier hat nichts eine Position.
Öffnen Sie einen Spielstand mit Actors, Transformationen oder Positionen.</translation>
    </message>
    <message>
        <source>Open a save to see its world from above.</source>
        <translation>Öffnen Sie einen Spielstand, um seine Welt von oben zu sehen.</translation>
    </message>
    <message>
        <source>A line leads from where a thing was.</source>
        <translation>Eine Linie zeigt, wo etwas vorher war.</translation>
    </message>
    <message>
        <source>Drag to move; Shift+drag selects several.</source>
        <translation>Zum Verschieben ziehen; Shift+Ziehen wählt mehrere aus.</translation>
    </message>
    <message>
        <source>Move Selection &amp;Next to %1</source>
        <translation>Auswahl &amp;neben %1 verschieben</translation>
    </message>
    <message>
        <source>Move Selection &amp;Here</source>
        <translation>Auswahl &amp;hierher verschieben</translation>
    </message>
    <message>
        <source>Show &amp;Everything</source>
        <translation>&amp;Alles anzeigen</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1 verschieben</translation>
    </message>
</context>
<context>
    <name>sw::MergeView</name>
    <message>
        <source>Merge Saves</source>
        <translation>Spielstände zusammenführen</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Zusammenführen</translation>
    </message>
    <message>
        <source>Common &amp;base:</source>
        <translation>Gemeinsame &amp;Basis:</translation>
    </message>
    <message>
        <source>&amp;Ours:</source>
        <translation>&amp;Unsere:</translation>
    </message>
    <message>
        <source>&amp;Theirs:</source>
        <translation>&amp;Andere:</translation>
    </message>
    <message>
        <source>Merging</source>
        <translation>Wird zusammengeführt</translation>
    </message>
    <message>
        <source>&amp;Merge…</source>
        <translation>Zusa&amp;mmenführen…</translation>
    </message>
    <message>
        <source>Merge into %1</source>
        <translation>Zusammenführen in %1</translation>
    </message>
    <message>
        <source>Ours (%1): %2
Theirs (%3): %4</source>
        <translation>Unsere (%1): %2
Andere (%3): %4</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>Konflikte</translation>
    </message>
    <message>
        <source>No conflicts. Review the result, or save it.</source>
        <translation>Keine Konflikte. Prüfen oder speichern Sie das Ergebnis.</translation>
    </message>
    <message>
        <source>Keep Ours</source>
        <translation>Unsere behalten</translation>
    </message>
    <message>
        <source>Take Theirs</source>
        <translation>Andere übernehmen</translation>
    </message>
    <message>
        <source>Ours for the Rest</source>
        <translation>Rest: unsere</translation>
    </message>
    <message>
        <source>Theirs for the Rest</source>
        <translation>Rest: andere</translation>
    </message>
    <message>
        <source>Review Result</source>
        <translation>Ergebnis prüfen</translation>
    </message>
    <message>
        <source>Save Result As…</source>
        <translation>Ergebnis speichern unter…</translation>
    </message>
    <message>
        <source>Nothing is left to settle.</source>
        <translation>Alle Konflikte sind gelöst.</translation>
    </message>
    <message>
        <source>Merged</source>
        <translation>Zusammengeführt</translation>
    </message>
    <message>
        <source>The result has errors that neither side has:
%1</source>
        <translation>Das Ergebnis enthält Fehler, die keine der beiden Seiten hat:
%1</translation>
    </message>
    <message>
        <source>Save Anyway…</source>
        <translation>Trotzdem speichern…</translation>
    </message>
    <message>
        <source>Save Merged Result</source>
        <translation>Zusammengeführtes Ergebnis speichern</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>%1 wird gespeichert</translation>
    </message>
    <message>
        <source>Close Merge</source>
        <translation>Zusammenführung schließen</translation>
    </message>
    <message>
        <source>The result is not saved. Discard your choices?</source>
        <translation>Das Ergebnis ist nicht gespeichert. Ihre Entscheidungen verwerfen?</translation>
    </message>
    <message>
        <source>Keep Both</source>
        <translation>Beide behalten</translation>
    </message>
    <message>
        <source>Keep ours, and add their element or object at the end of its list</source>
        <translation>Unsere behalten und das Element oder Objekt der anderen Seite am Ende seiner Liste anfügen</translation>
    </message>
    <message>
        <source>Noise…</source>
        <translation>Rauschen…</translation>
    </message>
</context>
<context>
    <name>sw::NodeCommands</name>
    <message>
        <source>Add to %1</source>
        <translation>Zu %1 hinzufügen</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>%1 duplizieren</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove and &amp;Clear Them</source>
        <translation>Entfernen, Referenzen &amp;leeren</translation>
    </message>
    <message>
        <source>Remove and &amp;Keep Them</source>
        <translation>Entfernen, Referenzen &amp;behalten</translation>
    </message>
    <message>
        <source>Looking for references</source>
        <translation>Referenzen werden gesucht</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 umbenennen</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1 verschieben</translation>
    </message>
    <message>
        <source>Move to Another Outer</source>
        <translation>Zu anderem Outer verschieben</translation>
    </message>
    <message>
        <source>&amp;No Outer</source>
        <translation>&amp;Kein Outer</translation>
    </message>
    <message>
        <source>Revert %1</source>
        <translation>%1 zurücksetzen</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1 setzen</translation>
    </message>
    <message>
        <source>Pick a Target</source>
        <translation>Ziel wählen</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>&amp;Keine</translation>
    </message>
</context>
<context>
    <name>sw::NoiseDialog</name>
    <message>
        <source>Noise rules (*.swnoise);;All files (*)</source>
        <translation>Rauschregeln (*.swnoise);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Ignore elements that only &amp;moved</source>
        <translation>Nur &amp;verschobene Elemente ignorieren</translation>
    </message>
    <message>
        <source>Noise Rules</source>
        <translation>Rauschregeln</translation>
    </message>
    <message>
        <source>Floats this close are equal, such as 0.001</source>
        <translation>Floats mit diesem Abstand gelten als gleich, z. B. 0.001</translation>
    </message>
    <message>
        <source>&amp;Load…</source>
        <translation>&amp;Laden…</translation>
    </message>
    <message>
        <source>&amp;Save As…</source>
        <translation>&amp;Speichern unter…</translation>
    </message>
    <message>
        <source>&amp;Tolerance:</source>
        <translation>&amp;Toleranz:</translation>
    </message>
    <message>
        <source>Start new comparisons with a saved file</source>
        <translation>Neue Vergleiche mit einer gespeicherten Datei beginnen</translation>
    </message>
    <message>
        <source>Start new comparisons with %1</source>
        <translation>Neue Vergleiche mit %1 beginnen</translation>
    </message>
    <message>
        <source>Load Noise Rules</source>
        <translation>Rauschregeln laden</translation>
    </message>
    <message>
        <source>Save Noise Rules</source>
        <translation>Rauschregeln speichern</translation>
    </message>
    <message>
        <source>One rule a line, such as: ignore **/Timestamp
A line that starts with # is a comment.</source>
        <translation>Eine Regel je Zeile, etwa: ignore **/Timestamp
Eine Zeile, die mit # beginnt, ist ein Kommentar.</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>&amp;Regeln:</translation>
    </message>
    <message>
        <source>Noise: %1</source>
        <translation>Rauschen: %1</translation>
    </message>
    <message>
        <source>Noise: %1 (and %2 more rules match nothing)</source>
        <translation>Rauschen: %1 (und %2 weitere Regeln treffen auf nichts zu)</translation>
    </message>
    <message>
        <source>Edit Rules</source>
        <translation>Regeln bearbeiten</translation>
    </message>
</context>
<context>
    <name>sw::OutlineModel</name>
    <message>
        <source>Other statements</source>
        <translation>Weitere Anweisungen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>(no class)</source>
        <translation>(keine Klasse)</translation>
    </message>
    <message>
        <source>Statements</source>
        <translation>Anweisungen</translation>
    </message>
</context>
<context>
    <name>sw::OutlineView</name>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
</context>
<context>
    <name>sw::OverviewStrip</name>
    <message>
        <source>Overview of the differences</source>
        <translation>Übersicht der Unterschiede</translation>
    </message>
    <message>
        <source>Where the differences are. Click to go there.</source>
        <translation>Zeigt, wo die Unterschiede liegen. Klicken Sie, um dorthin zu springen.</translation>
    </message>
</context>
<context>
    <name>sw::PathBar</name>
    <message>
        <source>Path of the selection</source>
        <translation>Pfad der Auswahl</translation>
    </message>
    <message>
        <source>The selected row&apos;s path shows here. Paste a path to go to it.</source>
        <translation>Hier steht der Pfad der ausgewählten Zeile. Fügen Sie einen Pfad ein, um dorthin zu springen.</translation>
    </message>
    <message>
        <source>Copy the path</source>
        <translation>Pfad kopieren</translation>
    </message>
</context>
<context>
    <name>sw::PicturePanel</name>
    <message>
        <source>This save holds no PNG or JPEG image.</source>
        <translation>Dieser Spielstand enthält kein PNG- oder JPEG-Bild.</translation>
    </message>
    <message>
        <source>%1 is damaged, or too large to show.</source>
        <translation>%1 ist beschädigt oder zu groß für die Anzeige.</translation>
    </message>
    <message>
        <source>Open a save, or turn to its tab.</source>
        <translation>Öffnen Sie einen Spielstand oder wechseln Sie zu seinem Tab.</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
</context>
<context>
    <name>sw::PinsPanel</name>
    <message>
        <source>Property</source>
        <translation>Eigenschaft</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>not in this save</source>
        <translation>nicht in diesem Spielstand</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1 setzen</translation>
    </message>
    <message>
        <source>Right-click a property and choose Pin to keep it here, for every save of this kind.</source>
        <translation>Klicken Sie mit rechts auf eine Eigenschaft und wählen Sie „Anheften“, um sie für alle Spielstände dieser Art hier zu behalten.</translation>
    </message>
    <message>
        <source>&amp;Unpin</source>
        <translation>&amp;Lösen</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Angeheftet</translation>
    </message>
    <message>
        <source>Pi&amp;n or Unpin</source>
        <translation>&amp;Anheften oder lösen</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Anheften</translation>
    </message>
</context>
<context>
    <name>sw::PlaceModel</name>
    <message>
        <source>Where</source>
        <translation>Fundstelle</translation>
    </message>
</context>
<context>
    <name>sw::PlacePanel</name>
    <message>
        <source>Open a save, or turn to its tab.</source>
        <translation>Öffnen Sie einen Spielstand, oder wechseln Sie zu seinem Tab.</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>Suche läuft…</translation>
    </message>
</context>
<context>
    <name>sw::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>These apply to the files that you open from now on.</source>
        <translation>Sie gelten für Dateien, die Sie ab jetzt öffnen.</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Grenzen</translation>
    </message>
    <message>
        <source>A file that needs more than this is refused, so that a broken one cannot use up your memory or time.</source>
        <translation>Eine Datei, die mehr benötigt, wird abgelehnt, damit eine defekte nicht Ihren Arbeitsspeicher oder Ihre Zeit aufbraucht.</translation>
    </message>
    <message>
        <source>Unpacked &amp;size, in MiB:</source>
        <translation>Entpackte &amp;Größe in MiB:</translation>
    </message>
    <message>
        <source>Nesting &amp;depth:</source>
        <translation>Verschachtelungs&amp;tiefe:</translation>
    </message>
    <message>
        <source>&amp;Values, in millions:</source>
        <translation>&amp;Werte in Millionen:</translation>
    </message>
    <message>
        <source>&amp;Layout steps, in millions:</source>
        <translation>&amp;Layout-Schritte in Millionen:</translation>
    </message>
    <message>
        <source>Profile file</source>
        <translation>Profildatei</translation>
    </message>
    <message>
        <source>None: records are recognised by their shape</source>
        <translation>Keine: Datensätze werden an ihrem Aufbau erkannt</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Durchsuchen…</translation>
    </message>
    <message>
        <source>Choose a Profile File</source>
        <translation>Profildatei wählen</translation>
    </message>
    <message>
        <source>Says which fields of a game&apos;s records hold an object&apos;s name, class and outer.</source>
        <translation>Gibt an, welche Felder in den Datensätzen eines Spiels Name, Klasse und Outer eines Objekts enthalten.</translation>
    </message>
    <message>
        <source>Oodle library</source>
        <translation>Oodle-Bibliothek</translation>
    </message>
    <message>
        <source>Reads saves that are compressed with Oodle. It is the oo2core file in Engine/Binaries/DotNET/AutomationTool of your Unreal Engine 5.</source>
        <translation>Liest Spielstände, die mit Oodle komprimiert sind. Es ist die Datei oo2core in Engine/Binaries/DotNET/AutomationTool Ihrer Unreal Engine 5.</translation>
    </message>
    <message>
        <source>B&amp;rowse…</source>
        <translation>D&amp;urchsuchen…</translation>
    </message>
    <message>
        <source>Choose the Oodle Library</source>
        <translation>Oodle-Bibliothek wählen</translation>
    </message>
    <message>
        <source>Look in the installed engines</source>
        <translation>In den installierten Engines suchen</translation>
    </message>
</context>
<context>
    <name>sw::ProjectDialog</name>
    <message>
        <source>Classes: %L1   Structs: %L2   Enums: %L3   Tags: %L4   Assets: %L5</source>
        <translation>Klassen: %L1   Structs: %L2   Enums: %L3   Tags: %L4   Assets: %L5</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Quellen</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Skipped files</source>
        <translation>Übersprungene Dateien</translation>
    </message>
    <message>
        <source>Project of %1</source>
        <translation>Projekt von %1</translation>
    </message>
    <message>
        <source>None. Open saves of the same game still teach each other.</source>
        <translation>Keines. Geöffnete Spielstände desselben Spiels lernen trotzdem voneinander.</translation>
    </message>
    <message>
        <source>Add &amp;File…</source>
        <translation>&amp;Datei hinzufügen…</translation>
    </message>
    <message>
        <source>Add F&amp;older…</source>
        <translation>&amp;Ordner hinzufügen…</translation>
    </message>
    <message>
        <source>Choose a Project</source>
        <translation>Projekt wählen</translation>
    </message>
    <message>
        <source>Projects, mappings and schemas (*.uproject *.uplugin *.usmap *.json);;All files (*)</source>
        <translation>Projekte, Mappings und Schemas (*.uproject *.uplugin *.usmap *.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Choose a Project or a Folder of Saves</source>
        <translation>Projekt oder Ordner mit Spielständen wählen</translation>
    </message>
    <message>
        <source>A project, a .usmap, a schema file or a folder of saves gives this game&apos;s types and defaults. The choice also holds for other saves of this class or folder.</source>
        <translation>Ein Projekt, eine .usmap, eine Schemadatei oder ein Ordner mit Spielständen liefert die Typen und Standardwerte dieses Spiels. Die Wahl gilt auch für andere Spielstände dieser Klasse oder dieses Ordners.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Files that were skipped: %L1</source>
        <translation>Übersprungene Dateien: %L1</translation>
    </message>
    <message>
        <source>Choose Project…</source>
        <translation>Projekt wählen…</translation>
    </message>
    <message>
        <source>Some of the project could not be read</source>
        <translation>Ein Teil des Projekts war nicht lesbar</translation>
    </message>
    <message>
        <source>Where this game&apos;s types and defaults come from</source>
        <translation>Woher die Typen und Standardwerte dieses Spiels stammen</translation>
    </message>
    <message>
        <source>&amp;Project…</source>
        <translation>&amp;Projekt…</translation>
    </message>
</context>
<context>
    <name>sw::ProjectKeeper</name>
    <message>
        <source>Reading the project</source>
        <translation>Projekt wird gelesen</translation>
    </message>
    <message>
        <source>The project could not be read: %1</source>
        <translation>Das Projekt konnte nicht gelesen werden: %1</translation>
    </message>
</context>
<context>
    <name>sw::PropertyModel</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Pitch</translation>
    </message>
    <message>
        <source>Yaw</source>
        <translation>Yaw</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Roll</translation>
    </message>
    <message>
        <source>As stored</source>
        <translation>Wie gespeichert</translation>
    </message>
    <message>
        <source>Multiple values</source>
        <translation>Mehrere Werte</translation>
    </message>
    <message>
        <source>Degrees</source>
        <translation>Grad</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Rotation</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1 setzen</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Bookkeeping</source>
        <translation>Verwaltungsdaten</translation>
    </message>
    <message>
        <source>Not in the save, so the game uses this default.</source>
        <translation>Nicht im Spielstand, daher nimmt das Spiel diesen Standardwert.</translation>
    </message>
    <message>
        <source>Not in the save, so the game uses its default, which is not known here.</source>
        <translation>Nicht im Spielstand, daher nimmt das Spiel seinen Standardwert, der hier nicht bekannt ist.</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>Zu %1 hinzufügen</translation>
    </message>
</context>
<context>
    <name>sw::QueryBar</name>
    <message>
        <source>Text to find</source>
        <translation>Suchtext</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Groß-/Kleinschreibung</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>Regulärer Ausdruck</translation>
    </message>
    <message>
        <source>&amp;Names</source>
        <translation>&amp;Namen</translation>
    </message>
    <message>
        <source>&amp;Values</source>
        <translation>&amp;Werte</translation>
    </message>
    <message>
        <source>&amp;Types</source>
        <translation>&amp;Typen</translation>
    </message>
    <message>
        <source>&amp;Classes</source>
        <translation>&amp;Klassen</translation>
    </message>
    <message>
        <source>Where to look</source>
        <translation>Suchbereich</translation>
    </message>
    <message>
        <source>Name, value, owner or path</source>
        <translation>Name, Wert, Besitzer oder Pfad</translation>
    </message>
</context>
<context>
    <name>sw::SaveList</name>
    <message>
        <source>Saves on this computer</source>
        <translation>Spielstände auf diesem Computer</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>Geschrieben</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>No saves in the usual folders.
Add the folder of your game or project.</source>
        <translation>Keine Spielstände in den üblichen Ordnern.
Fügen Sie den Ordner Ihres Spiels oder Projekts hinzu.</translation>
    </message>
</context>
<context>
    <name>sw::SavePicker</name>
    <message>
        <source>An open save, or any file</source>
        <translation>Ein geöffneter Spielstand oder eine beliebige Datei</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
    <message>
        <source>A folder of saves</source>
        <translation>Ein Ordner mit Spielständen</translation>
    </message>
</context>
<context>
    <name>sw::Saver</name>
    <message>
        <source>There are no edits to save.</source>
        <translation>Es gibt keine Änderungen zu speichern.</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>%1 is open in another tab. Close it first.</source>
        <translation>%1 ist in einem anderen Tab geöffnet. Schließen Sie diesen zuerst.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>The game may refuse the edited file.</source>
        <translation>Das Spiel lehnt die bearbeitete Datei möglicherweise ab.</translation>
    </message>
    <message>
        <source>&amp;Save Anyway</source>
        <translation>Trotzdem &amp;speichern</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 wurde gespeichert.</translation>
    </message>
    <message>
        <source>Saved %1, and kept a backup of the old file.</source>
        <translation>%1 wurde gespeichert und die alte Datei gesichert.</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>%1 wird gespeichert</translation>
    </message>
    <message>
        <source>Changed on Disk</source>
        <translation>Auf dem Datenträger geändert</translation>
    </message>
    <message>
        <source>%1 has changed on disk since you opened it.</source>
        <translation>%1 wurde seit dem Öffnen auf dem Datenträger geändert.</translation>
    </message>
    <message>
        <source>The game may have saved again. If you overwrite it, a backup of it is kept.</source>
        <translation>Möglicherweise hat das Spiel erneut gespeichert. Wenn Sie die Datei überschreiben, wird eine Sicherung angelegt.</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>Ü&amp;berschreiben</translation>
    </message>
    <message>
        <source>Nothing was written. %1</source>
        <translation>Nichts wurde geschrieben. %1</translation>
    </message>
    <message>
        <source>Salvage to a New File…</source>
        <translation>In neue Datei retten…</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>This file is damaged; what could be read is shown. %1</source>
        <translation>Diese Datei ist beschädigt; angezeigt wird, was lesbar war. %1</translation>
    </message>
    <message>
        <source>Show Where</source>
        <translation>Stelle anzeigen</translation>
    </message>
    <message>
        <source>Not all of this file is decoded; its bytes are kept. %1</source>
        <translation>Diese Datei ist nicht vollständig dekodiert; ihre Bytes bleiben erhalten. %1</translation>
    </message>
    <message>
        <source>Salvage to a New File</source>
        <translation>In neue Datei retten</translation>
    </message>
    <message>
        <source>Choose a new file, so that the damaged one stays as it is.</source>
        <translation>Wählen Sie eine neue Datei, damit die beschädigte unverändert bleibt.</translation>
    </message>
    <message>
        <source>Salvaging %1</source>
        <translation>%1 wird gerettet</translation>
    </message>
</context>
<context>
    <name>sw::ScenarioDialog</name>
    <message>
        <source>Apply a Scenario to %1</source>
        <translation>Szenario auf %1 anwenden</translation>
    </message>
    <message>
        <source>&amp;Scenario:</source>
        <translation>&amp;Szenario:</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>&amp;Anwenden</translation>
    </message>
    <message>
        <source>Scenario file</source>
        <translation>Szenariodatei</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Durchsuchen…</translation>
    </message>
    <message>
        <source>Choose a Scenario</source>
        <translation>Szenario wählen</translation>
    </message>
    <message>
        <source>What the scenario changes</source>
        <translation>Was das Szenario ändert</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>What the scenario changes is listed here before you apply it.</source>
        <translation>Hier sehen Sie vor dem Anwenden, was das Szenario ändert.</translation>
    </message>
    <message>
        <source>Scenarios (*.scenario *.txt);;All files (*)</source>
        <translation>Szenarien (*.scenario *.txt);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Choose a scenario file.</source>
        <translation>Wählen Sie eine Szenariodatei.</translation>
    </message>
    <message>
        <source>Running the scenario…</source>
        <translation>Szenario wird ausgeführt…</translation>
    </message>
    <message>
        <source>The scenario passes, and changes nothing.</source>
        <translation>Das Szenario läuft fehlerfrei durch und ändert nichts.</translation>
    </message>
    <message>
        <source>The list shows the first %L1.</source>
        <translation>Die Liste zeigt die ersten %L1.</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1:</translation>
    </message>
    <message>
        <source>Apply %1</source>
        <translation>%1 anwenden</translation>
    </message>
    <message>
        <source>&amp;Write even what the game would reject</source>
        <translation>Auch &amp;schreiben, was das Spiel ablehnen würde</translation>
    </message>
</context>
<context>
    <name>sw::ScopeBar</name>
    <message>
        <source>Summary</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Show or hide the summary</source>
        <translation>Übersicht ein- oder ausblenden</translation>
    </message>
    <message>
        <source>How the summary is grouped</source>
        <translation>Gruppierung der Übersicht</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Was geschah</translation>
    </message>
    <message>
        <source>By class</source>
        <translation>Nach Klasse</translation>
    </message>
    <message>
        <source>By field</source>
        <translation>Nach Feld</translation>
    </message>
    <message>
        <source>Search the changes</source>
        <translation>Änderungen durchsuchen</translation>
    </message>
    <message>
        <source>Search paths, classes and values</source>
        <translation>Pfade, Klassen und Werte durchsuchen</translation>
    </message>
    <message>
        <source>Show the other changes again</source>
        <translation>Die anderen Änderungen wieder anzeigen</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>Nur %1</translation>
    </message>
    <message>
        <source>Rows of: %1</source>
        <translation>Zeilen von: %1</translation>
    </message>
</context>
<context>
    <name>sw::ScrubDialog</name>
    <message>
        <source>Looking…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>Save a Scrubbed Copy</source>
        <translation>Bereinigte Kopie speichern</translation>
    </message>
    <message>
        <source>Also replace these &amp;texts, one a line:</source>
        <translation>Auch diese &amp;Texte ersetzen, einen je Zeile:</translation>
    </message>
    <message>
        <source>The names of players, characters, guilds or servers</source>
        <translation>Die Namen von Spielern, Figuren, Gilden oder Servern</translation>
    </message>
    <message>
        <source>What is replaced</source>
        <translation>Was ersetzt wird</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Gefunden</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>Wird zu</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Nothing looks private so far.</source>
        <translation>Bisher sieht nichts privat aus.</translation>
    </message>
    <message>
        <source>&amp;Save Copy…</source>
        <translation>Kopie &amp;speichern…</translation>
    </message>
    <message>
        <source>(not found)</source>
        <translation>(nicht gefunden)</translation>
    </message>
    <message>
        <source>Choose another file than the save itself.</source>
        <translation>Wählen Sie eine andere Datei als den Spielstand selbst.</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 wurde geschrieben</translation>
    </message>
    <message>
        <source>Save a Scru&amp;bbed Copy…</source>
        <translation>&amp;Bereinigte Kopie speichern…</translation>
    </message>
</context>
<context>
    <name>sw::SearchPanel</name>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>Su&amp;chen</translation>
    </message>
    <message>
        <source>Rep&amp;lace</source>
        <translation>Erset&amp;zen</translation>
    </message>
    <message>
        <source>&amp;Next Hit</source>
        <translation>&amp;Nächster Treffer</translation>
    </message>
    <message>
        <source>Pre&amp;vious Hit</source>
        <translation>Vorheri&amp;ger Treffer</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Ersetzen durch</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Previous hit</source>
        <translation>Vorheriger Treffer</translation>
    </message>
    <message>
        <source>Next hit</source>
        <translation>Nächster Treffer</translation>
    </message>
    <message>
        <source>Show only the hits in the trees</source>
        <translation>In den Bäumen nur die Treffer anzeigen</translation>
    </message>
    <message>
        <source>Open a save to search it.</source>
        <translation>Öffnen Sie einen Spielstand, um ihn zu durchsuchen.</translation>
    </message>
    <message>
        <source>No value would change. Only values are replaced, not the names of properties.</source>
        <translation>Kein Wert würde sich ändern. Ersetzt werden nur Werte, nicht die Namen von Eigenschaften.</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Keine Treffer.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>%L1 of %L2 to replace</source>
        <translation>%L1 von %L2 zu ersetzen</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>Matches for “%1”</source>
        <translation>Treffer für „%1“</translation>
    </message>
    <message>
        <source>Replace “%1”</source>
        <translation>„%1“ ersetzen</translation>
    </message>
    <message>
        <source>Open the hits as a table (Ctrl+T)</source>
        <translation>Die Treffer als Tabelle öffnen (Strg+T)</translation>
    </message>
    <message>
        <source>Type a word, several such as “player health”, or a path.</source>
        <translation>Geben Sie ein Wort ein, mehrere wie „player health“, oder einen Pfad.</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1 setzen</translation>
    </message>
</context>
<context>
    <name>sw::Session</name>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
    </message>
    <message>
        <source>%1
The game would reject or misread this. Write it anyway?</source>
        <translation>%1
Das Spiel würde dies ablehnen oder falsch lesen. Trotzdem schreiben?</translation>
    </message>
    <message>
        <source>Write Anyway</source>
        <translation>Trotzdem schreiben</translation>
    </message>
</context>
<context>
    <name>sw::SlotDialog</name>
    <message>
        <source>Put in a Game&apos;s Slot</source>
        <translation>In Speicherplatz eines Spiels legen</translation>
    </message>
    <message>
        <source>Choose the save that the game should load %1 in place of. Your own is put aside, and one click brings it back.</source>
        <translation>Wählen Sie den Spielstand, an dessen Stelle das Spiel %1 laden soll. Ihr eigener wird beiseitegelegt und ist mit einem Klick wieder da.</translation>
    </message>
    <message>
        <source>&amp;Put in Slot</source>
        <translation>In Speicher&amp;platz legen</translation>
    </message>
    <message>
        <source>&amp;Other File…</source>
        <translation>&amp;Andere Datei…</translation>
    </message>
</context>
<context>
    <name>sw::SourcePanel</name>
    <message>
        <source>Source</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>The source of a Torque text save shows here. For other saves, use the hex view.</source>
        <translation>Hier erscheint der Quelltext eines Torque-Textspielstands. Verwenden Sie für andere Spielstände die Hex-Ansicht.</translation>
    </message>
</context>
<context>
    <name>sw::SourceView</name>
    <message>
        <source>Source</source>
        <translation>Quelltext</translation>
    </message>
</context>
<context>
    <name>sw::StartPage</name>
    <message>
        <source>Recent files</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Samples to try</source>
        <translation>Beispiele zum Ausprobieren</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Open an Unreal or Torque save, or drop one on this window.</source>
        <translation>Öffnen Sie einen Unreal- oder Torque-Spielstand, oder ziehen Sie einen in dieses Fenster.</translation>
    </message>
    <message>
        <source>&amp;Open a Save…</source>
        <translation>&amp;Spielstand öffnen…</translation>
    </message>
    <message>
        <source>An Unreal world: a hero, enemies and their components</source>
        <translation>Eine Unreal-Welt: ein Held, Gegner und ihre Komponenten</translation>
    </message>
    <message>
        <source>The same world later on, to compare with</source>
        <translation>Dieselbe Welt später, zum Vergleichen</translation>
    </message>
    <message>
        <source>Actor records without a GVAS header</source>
        <translation>Actor-Datensätze ohne GVAS-Header</translation>
    </message>
    <message>
        <source>A TorqueScript save</source>
        <translation>Ein TorqueScript-Spielstand</translation>
    </message>
</context>
<context>
    <name>sw::StringList</name>
    <message>
        <source>More follow from here</source>
        <translation>Ab hier folgen weitere</translation>
    </message>
    <message>
        <source>Strings</source>
        <translation>Strings</translation>
    </message>
    <message>
        <source>No readable strings.</source>
        <translation>Keine lesbaren Strings.</translation>
    </message>
</context>
<context>
    <name>sw::SubjectBar</name>
    <message>
        <source>Common properties</source>
        <translation>Gemeinsame Eigenschaften</translation>
    </message>
</context>
<context>
    <name>sw::SummaryList</name>
    <message>
        <source>Summary of the differences</source>
        <translation>Übersicht der Unterschiede</translation>
    </message>
    <message>
        <source>The number of changes</source>
        <translation>Die Anzahl der Änderungen</translation>
    </message>
    <message>
        <source>All changes</source>
        <translation>Alle Änderungen</translation>
    </message>
    <message>
        <source>All that pass the filters</source>
        <translation>Alle, die zu den Filtern passen</translation>
    </message>
</context>
<context>
    <name>sw::TableModel</name>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Not saved: it has its class&apos;s default. Type a value to add it.</source>
        <translation>Nicht gespeichert: Es gilt der Standardwert der Klasse. Geben Sie einen Wert ein, um ihn hinzuzufügen.</translation>
    </message>
</context>
<context>
    <name>sw::TablePanel</name>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Open as &amp;Table</source>
        <translation>Als &amp;Tabelle öffnen</translation>
    </message>
    <message>
        <source>Open %1 as a Table</source>
        <translation>%1 als Tabelle öffnen</translation>
    </message>
    <message>
        <source>Table of All %1</source>
        <translation>Tabelle aller %1</translation>
    </message>
    <message>
        <source>Filter the rows</source>
        <translation>Zeilen filtern</translation>
    </message>
    <message>
        <source>Filter: text, or Health &lt; 50</source>
        <translation>Filter: Text oder Health &lt; 50</translation>
    </message>
    <message>
        <source>Columns…</source>
        <translation>Spalten…</translation>
    </message>
    <message>
        <source>Choose columns</source>
        <translation>Spalten auswählen</translation>
    </message>
    <message>
        <source>What to do to the selected cells</source>
        <translation>Aktion für die ausgewählten Zellen</translation>
    </message>
    <message>
        <source>Set to</source>
        <translation>Setzen auf</translation>
    </message>
    <message>
        <source>Multiply by</source>
        <translation>Multiplizieren mit</translation>
    </message>
    <message>
        <source>Divide by</source>
        <translation>Dividieren durch</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Addieren</translation>
    </message>
    <message>
        <source>Subtract</source>
        <translation>Subtrahieren</translation>
    </message>
    <message>
        <source>Value for the selected cells</source>
        <translation>Wert für die ausgewählten Zellen</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Apply to the selected cells</source>
        <translation>Auf die ausgewählten Zellen anwenden</translation>
    </message>
    <message>
        <source>Open a save to see its records as a table.</source>
        <translation>Öffnen Sie einen Spielstand, um seine Datensätze als Tabelle zu sehen.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Making the table</source>
        <translation>Tabelle wird erstellt</translation>
    </message>
    <message>
        <source>No row passes the filter.</source>
        <translation>Keine Zeile passt zum Filter.</translation>
    </message>
    <message>
        <source>This save has no objects or lists of records.</source>
        <translation>Dieser Spielstand hat keine Objekte oder Listen von Datensätzen.</translation>
    </message>
    <message>
        <source>There are no rows. Choose another class or list above.</source>
        <translation>Es gibt keine Zeilen. Wählen Sie oben eine andere Klasse oder Liste.</translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation>%1 (%L2)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Copy with &amp;Headings</source>
        <translation>Mit Ü&amp;berschriften kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>&amp;Sort by This Column</source>
        <translation>Nach dieser Spalte &amp;sortieren</translation>
    </message>
    <message>
        <source>Show in the &amp;Tree</source>
        <translation>Im Bau&amp;m anzeigen</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1 setzen</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>The name of an undo step: an operation such as &quot;Multiply by&quot;, and its value</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>Wird kopiert</translation>
    </message>
    <message>
        <source>Paste Cells</source>
        <translation>Zellen einfügen</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Open the Selection as a Table</source>
        <translation>Auswahl als Tabelle öffnen</translation>
    </message>
    <message>
        <source>Class, struct or list to show</source>
        <translation>Anzuzeigende Klasse, Struktur oder Liste</translation>
    </message>
    <message>
        <source>Every %1</source>
        <translation>Jedes %1</translation>
    </message>
</context>
<context>
    <name>sw::TableView</name>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
</context>
<context>
    <name>sw::TimelineModel</name>
    <message>
        <source>absent</source>
        <translation>nicht vorhanden</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Erfüllt</translation>
    </message>
    <message>
        <source>Do not apply</source>
        <translation>Nicht anwendbar</translation>
    </message>
    <message>
        <source>First broken: %1</source>
        <translation>Erstmals verletzt: %1</translation>
    </message>
    <message>
        <source>Broken: %1</source>
        <translation>Verletzt: %1</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>Geschrieben</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Expectations</source>
        <translation>Erwartungen</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Nicht geprüft</translation>
    </message>
    <message>
        <source>%1 (damaged)</source>
        <translation>%1 (beschädigt)</translation>
    </message>
</context>
<context>
    <name>sw::TimelinePanel</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Show &amp;History</source>
        <translation>Ver&amp;lauf anzeigen</translation>
    </message>
    <message>
        <source>Expectations</source>
        <translation>Erwartungen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>A save could not be kept: %1</source>
        <translation>Ein Spielstand konnte nicht aufbewahrt werden: %1</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versionen</translation>
    </message>
    <message>
        <source>Path of the property to follow</source>
        <translation>Pfad der zu verfolgenden Eigenschaft</translation>
    </message>
    <message>
        <source>Paste a path, or right-click a property and choose Show History</source>
        <translation>Pfad einfügen oder mit rechts auf eine Eigenschaft klicken und „Verlauf anzeigen“ wählen</translation>
    </message>
    <message>
        <source>&amp;Check Against a Scenario…</source>
        <translation>Gegen &amp;Szenario prüfen…</translation>
    </message>
    <message>
        <source>&amp;Stop Checking</source>
        <translation>Prüfung b&amp;eenden</translation>
    </message>
    <message>
        <source>Mark the first save that breaks a scenario&apos;s expectations</source>
        <translation>Den ersten Spielstand markieren, der die Erwartungen eines Szenarios verletzt</translation>
    </message>
    <message>
        <source>Compare the two selected saves, or the selected one with the one before it</source>
        <translation>Die beiden ausgewählten Spielstände vergleichen oder den ausgewählten mit dem vorherigen</translation>
    </message>
    <message>
        <source>Watch &amp;This Save&apos;s Folder</source>
        <translation>Ordner &amp;dieses Spielstands überwachen</translation>
    </message>
    <message>
        <source>Watch &amp;Another Folder…</source>
        <translation>&amp;Anderen Ordner überwachen…</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausieren</translation>
    </message>
    <message>
        <source>Disk &amp;Budget…</source>
        <translation>Speicher&amp;limit…</translation>
    </message>
    <message>
        <source>Disk Budget</source>
        <translation>Speicherlimit</translation>
    </message>
    <message>
        <source>Megabytes that all timelines may take together:</source>
        <translation>Megabyte, die alle Zeitleisten zusammen belegen dürfen:</translation>
    </message>
    <message>
        <source>Watch a Save Folder</source>
        <translation>Spielstandordner überwachen</translation>
    </message>
    <message>
        <source>Check Against a Scenario</source>
        <translation>Gegen Szenario prüfen</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Überwachen</translation>
    </message>
    <message>
        <source>Choose Watch, then play: each save that the game writes is kept here.</source>
        <translation>Wählen Sie „Überwachen“ und spielen Sie: Jeder Spielstand, den das Spiel schreibt, wird hier aufbewahrt.</translation>
    </message>
    <message>
        <source>Waiting for the game to write a save.</source>
        <translation>Warten, bis das Spiel einen Spielstand schreibt.</translation>
    </message>
    <message>
        <source>Timelines take at most %1; the oldest saves go first.</source>
        <translation>Zeitleisten belegen höchstens %1; die ältesten Spielstände werden zuerst gelöscht.</translation>
    </message>
</context>
<context>
    <name>sw::TwinTrees</name>
    <message>
        <source>The save on the right</source>
        <translation>Der rechte Spielstand</translation>
    </message>
    <message>
        <source>The save on the left</source>
        <translation>Der linke Spielstand</translation>
    </message>
</context>
<context>
    <name>sw::ValueEditor</name>
    <message>
        <source>Pick a Colour</source>
        <translation>Farbe wählen</translation>
    </message>
    <message>
        <source>Edit Text</source>
        <translation>Text bearbeiten</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Multiple values</source>
        <translation>Mehrere Werte</translation>
    </message>
    <message>
        <source>Edit in a larger window</source>
        <translation>In größerem Fenster bearbeiten</translation>
    </message>
    <message>
        <source>Pick a colour</source>
        <translation>Farbe wählen</translation>
    </message>
    <message>
        <source>Pick a date</source>
        <translation>Datum wählen</translation>
    </message>
    <message>
        <source>Make a new GUID</source>
        <translation>Neue GUID erzeugen</translation>
    </message>
    <message>
        <source>%1 (Alt+Down)</source>
        <translation>%1 (Alt+Down)</translation>
    </message>
    <message>
        <source>List the values</source>
        <translation>Die Werte auflisten</translation>
    </message>
</context>
<context>
    <name>sw::ValuePicker</name>
    <message>
        <source>Use %1</source>
        <translation>%1 verwenden</translation>
    </message>
    <message>
        <source>Keep what I typed</source>
        <translation>Meine Eingabe behalten</translation>
    </message>
</context>
<context>
    <name>sw::VersionActions</name>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 vom %2</translation>
    </message>
    <message>
        <source>Restoring %1</source>
        <translation>%1 wird wiederhergestellt</translation>
    </message>
    <message>
        <source>Restored %1 of %2. What it replaced is among the backups.</source>
        <translation>%1 vom %2 wurde wiederhergestellt. Der ersetzte Stand liegt bei den Sicherungen.</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>%1 wird geschrieben</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 geschrieben</translation>
    </message>
    <message>
        <source>%1 holds a test save. Your own was put aside at %2.</source>
        <translation>%1 enthält einen Testspielstand. Ihr eigener wurde beiseitegelegt (%2).</translation>
    </message>
    <message>
        <source>Get My Own Back</source>
        <translation>Eigenen zurückholen</translation>
    </message>
    <message>
        <source>Keep the Test Save</source>
        <translation>Testspielstand behalten</translation>
    </message>
</context>
</TS>
