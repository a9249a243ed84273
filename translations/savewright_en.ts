<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Plural</name>
    <message numerus="yes">
        <source>%Ln rows copied</source>
        <translation>
            <numerusform>%Ln row copied</numerusform>
            <numerusform>%Ln rows copied</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln changes</source>
        <translation>
            <numerusform>%Ln change</numerusform>
            <numerusform>%Ln changes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln rows</source>
        <translation>
            <numerusform>%Ln row</numerusform>
            <numerusform>%Ln rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln references would lead nowhere without %1.</source>
        <translation>
            <numerusform>%Ln reference would lead nowhere without %1.</numerusform>
            <numerusform>%Ln references would lead nowhere without %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All %Ln bytes are decoded.</source>
        <translation>
            <numerusform>%Ln byte is decoded.</numerusform>
            <numerusform>All %Ln bytes are decoded.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln of %L1 bytes are decoded.</source>
        <translation>
            <numerusform>%Ln of %L1 bytes is decoded.</numerusform>
            <numerusform>%Ln of %L1 bytes are decoded.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln objects selected</source>
        <translation>
            <numerusform>%Ln object selected</numerusform>
            <numerusform>%Ln objects selected</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %Ln Objects</source>
        <translation>
            <numerusform>Move %Ln Object</numerusform>
            <numerusform>Move %Ln Objects</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln of %L1 conflicts are left</source>
        <translation>
            <numerusform>%Ln of %L1 conflicts is left</numerusform>
            <numerusform>%Ln of %L1 conflicts are left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln errors</source>
        <translation>
            <numerusform>%Ln error</numerusform>
            <numerusform>%Ln errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln warnings</source>
        <translation>
            <numerusform>%Ln warning</numerusform>
            <numerusform>%Ln warnings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln references to %1</source>
        <translation>
            <numerusform>%Ln reference to %1</numerusform>
            <numerusform>%Ln references to %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more warnings</source>
        <translation>
            <numerusform>%Ln more warning</numerusform>
            <numerusform>%Ln more warnings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hits; the first %L1 are listed</source>
        <translation>
            <numerusform>%Ln hit; the first %L1 are listed</numerusform>
            <numerusform>%Ln hits; the first %L1 are listed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hits</source>
        <translation>
            <numerusform>%Ln hit</numerusform>
            <numerusform>%Ln hits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cells selected</source>
        <translation>
            <numerusform>%Ln cell selected</numerusform>
            <numerusform>%Ln cells selected</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln rows</source>
        <translation>
            <numerusform>%L1 of %Ln row</numerusform>
            <numerusform>%L1 of %Ln rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Paused. %Ln saves are kept, in %1 of at most %2.</source>
        <translation>
            <numerusform>Paused. %Ln save is kept, in %1 of at most %2.</numerusform>
            <numerusform>Paused. %Ln saves are kept, in %1 of at most %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Watching. %Ln saves are kept, in %1 of at most %2.</source>
        <translation>
            <numerusform>Watching. %Ln save is kept, in %1 of at most %2.</numerusform>
            <numerusform>Watching. %Ln saves are kept, in %1 of at most %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n objects</source>
        <translation>
            <numerusform>%n object</numerusform>
            <numerusform>%n objects</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n changes</source>
        <translation>
            <numerusform>%n change</numerusform>
            <numerusform>%n changes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more fields</source>
        <translation>
            <numerusform>%n more field</numerusform>
            <numerusform>%n more fields</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n places</source>
        <translation>
            <numerusform>%n place</numerusform>
            <numerusform>%n places</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln entries</source>
        <translation>
            <numerusform>%Ln entry</numerusform>
            <numerusform>%Ln entries</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln elements</source>
        <translation>
            <numerusform>%Ln element</numerusform>
            <numerusform>%Ln elements</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bytes</source>
        <translation>
            <numerusform>%Ln byte</numerusform>
            <numerusform>%Ln bytes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln objects</source>
        <translation>
            <numerusform>%Ln object</numerusform>
            <numerusform>%Ln objects</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cells were skipped, because their rows lack the struct or element that holds them</source>
        <translation>
            <numerusform>%n cell was skipped, because its row lacks the struct or element that holds it</numerusform>
            <numerusform>%n cells were skipped, because their rows lack the struct or element that holds them</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cells were skipped, because they are absent or hold no number</source>
        <translation>
            <numerusform>%n cell was skipped, because it is absent or holds no number</numerusform>
            <numerusform>%n cells were skipped, because they are absent or hold no number</numerusform>
        </translation>
    </message>
</context>
</TS>
