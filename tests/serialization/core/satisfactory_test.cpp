#include "tests/serialization/core/opened.h"

#include "serialization/satisfactory/md5.h"

#include <QCryptographicHash>

namespace sw::test::wire {

class SatisfactoryTest : public QObject {
    Q_OBJECT

    static Data referenceMd5(const Data& bytes)
    {
        return QCryptographicHash::hash(QByteArray::fromStdString(bytes), QCryptographicHash::Md5)
            .toStdString();
    }

    /// Save version 25: one level, whose two lists have no lengths.
    static Data earlyBody(std::string_view label, bool withLamp = true)
    {
        const auto reference = [](const Data& name) {
            return str("Persistent_Level") + str("Persistent_Level:PersistentLevel." + name);
        };
        const Data noReference = str("") + str("");
        const Data transform = Data(12, '\0') + f32(1) + Data(12, '\0') + f32(1) + f32(1) + f32(1);
        const auto header = [&](const Data& name) {
            return i32(1) + str("/Game/Test.Build_C") + reference(name) + i32(1) + transform + i32(0);
        };
        const auto body = [&](const Data& properties) {
            return counted(noReference + i32(0) + properties + none() + i32(0));
        };
        const Data count = i32(withLamp ? 2 : 1);
        return counted(count + header("Crate") + (withLamp ? header("Lamp") : Data()) + count
                       + body(stringTag("mLabel", label)) + (withLamp ? body(boolTag("mLit", true)) : Data())
                       + i32(1) + reference("Berry"));
    }

    static Data earlySave(const Data& body)
    {
        return i32(6) + i32(25) + i32(140000) + str("Persistent_Level") + str("?startloc=Test")
            + str("Session") + i32(60) + i64(637'000'000'000'000'000) + u8(0) + chunks(body, 1);
    }

private slots:
    void md5AgreesWithQt()
    {
        for (std::size_t size = 0; size < 200; ++size)
            SW_COMPARE_BYTES(dataOf(satisfactory::md5(asBytes(Data(size, 'a')))),
                             referenceMd5(Data(size, 'a')));
    }

    void anEditRepairsLengthsAndTheHash()
    {
        Opened file(satisfactorySave());
        SW_VERIFY_OK(file.set("PersistentLevel/Objects/1/Data/mLabel", "Copper sheet"));
        SW_COMPARE_BYTES(file.writtenPayload(), satisfactoryBody("Copper sheet"));
        const std::size_t headerSize = satisfactoryHeader().size();
        const Data written = file.written();
        SW_COMPARE_BYTES(written.substr(headerSize - 20, 16), referenceMd5(written.substr(headerSize)));
    }

    void theHeaderIsEditable()
    {
        Opened file(satisfactorySave());
        SW_VERIFY_OK(file.set("@header/SessionName", "A longer name"));
        QCOMPARE(Opened(file.written()).text("@header/SessionName"), "A longer name");
        SW_COMPARE_BYTES(file.writtenPayload(), satisfactoryBody());
    }

    void headersAndBodiesStayInStep()
    {
        Opened file(satisfactorySave());
        const Value lamp = valueOf(file.at("PersistentLevel/Objects/2"));
        file.remove("PersistentLevel/Objects/2");
        SW_COMPARE_BYTES(file.writtenPayload(), satisfactoryBody("Iron", false));
        SW_VERIFY_OK(file.append("PersistentLevel/Objects", lamp));
        SW_COMPARE_BYTES(file.writtenPayload(), satisfactoryBody());
    }

    void readsSavesFromBeforeSublevels()
    {
        Opened file(earlySave(earlyBody("Iron")));
        QCOMPARE(file.text("PersistentLevel/Objects/1/Data/mLit"), "true");
        SW_VERIFY_OK(file.set("PersistentLevel/Objects/0/Data/mLabel", "Copper sheet"));
        SW_COMPARE_BYTES(file.writtenPayload(), earlyBody("Copper sheet"));
        file.remove("PersistentLevel/Objects/1");
        SW_COMPARE_BYTES(file.writtenPayload(), earlyBody("Copper sheet", false));
    }

    void objectsWithEqualHeadersCanDiffer()
    {
        const Opened iron(satisfactorySave());
        const Opened gold(satisfactoryHeader() + chunks(satisfactoryBody("Gold")));
        QVERIFY(haveSameBytes(iron.at("PersistentLevel/Objects/0"), gold.at("PersistentLevel/Objects/0")));
        QVERIFY(!haveSameBytes(iron.at("PersistentLevel/Objects"), gold.at("PersistentLevel/Objects")));
    }
};

SW_TEST(SatisfactoryTest)

} // namespace sw::test::wire

#include "satisfactory_test.moc"
