#pragma once

#include "serialization/archive/bytes.h"

#include <QStringList>

namespace sw::test {

/// Whether the real saves are here. Asking in vain makes CTest report the test as skipped.
bool hasCorpus();
bool corpusWasMissed();
/// `corpusFile("gvas/ball-SaveGame.sav")`
QString corpusFile(const QString& relativePath);
/// The full paths of the files in these corpus folders; none without the corpus.
QStringList corpusFiles(const QStringList& folders);
/// A file beside the corpus, such as "tools/gvas_oracle.py".
QString sharedFile(const QString& relativePath);
/// A file of this project, such as "tests/fixtures/torque/player.cs".
QString projectFile(const QString& relativePath);

Slice contentsOf(const QString& path);
void putFile(const QString& path, ByteView bytes);

} // namespace sw::test

#define SW_REQUIRE_CORPUS()                                                                                  \
    do {                                                                                                     \
        if (!sw::test::hasCorpus())                                                                          \
            QSKIP("the corpus of real saves is not here");                                                   \
    } while (false)
