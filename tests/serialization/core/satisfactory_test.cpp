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
