// Stands in for the Oodle library of a user's engine, behind the same function. It decodes a block that one
// byte fills, and hands any other stream to the npm package ooz-wasm, which runs as a process of its own in
// the folder that SAVEWRIGHT_OOZ names.

#include <QProcess>

#include <algorithm>
#include <cstdint>

namespace {

QByteArray decodedByOoz(const QByteArray& packed, std::intptr_t plainSize)
{
    QProcess node;
    node.setWorkingDirectory(qEnvironmentVariable("SAVEWRIGHT_OOZ"));
    node.start("node",
               {"--input-type=module", "-e",
                QStringLiteral("import {decompress} from 'ooz-wasm'; import fs from 'fs';"
                               "process.stdout.write(decompress(fs.readFileSync(0), %1));")
                    .arg(plainSize)});
    node.write(packed);
    node.closeWriteChannel();
    return node.waitForFinished(-1) && node.exitCode() == 0 ? node.readAllStandardOutput() : QByteArray();
}

} // namespace

extern "C" Q_DECL_EXPORT std::intptr_t
OodleLZ_Decompress(const char* packed, std::intptr_t packedSize, char* plain, std::intptr_t plainSize,
                   int boundsSafe, int checkCrc, int verbosity, const void* dictionary,
                   std::intptr_t dictionarySize, const void* callback, const void* callbackData,
                   const void* scratch, std::intptr_t scratchSize, int threadPhase)
{
    const bool usesExtras = dictionary != nullptr || dictionarySize != 0 || callback != nullptr
        || callbackData != nullptr || scratch != nullptr || scratchSize != 0;
    if (boundsSafe != 1 || checkCrc != 0 || verbosity != 0 || threadPhase != 3 || usesExtras)
        return 0;
    const QByteArray stream(packed, packedSize);
    const bool isFilled = stream.size() == 6 && stream.startsWith(QByteArray::fromHex("8c0607ffff"));
    const QByteArray decoded =
        isFilled ? QByteArray(plainSize, stream.back()) : decodedByOoz(stream, plainSize);
    if (decoded.size() != plainSize)
        return 0;
    std::copy(decoded.begin(), decoded.end(), plain);
    return plainSize;
}
