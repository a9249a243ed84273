#include "tests/serialization/core/opened.h"

namespace sw::test::wire {

class DamageTest : public QObject {
    Q_OBJECT

    static Data item(int number) { return intTag("Id", number) + stringTag("Name", "thing") + none(); }
    static Data world(int count, const Data& items)
    {
        return gvas(intTag("Gold", 5)
                    + structTag("World", "World", structArrayTag("Items", "Item", count, items) + none()));
    }
    static Data whole() { return world(3, item(0) + item(1) + item(2)); }
    static Data cutInThirdItem() { return whole().substr(0, whole().rfind("thing")); }

private slots:
    void aTruncatedSaveShowsWhatCanBeRead()
    {
        const Opened file(cutInThirdItem());
        QCOMPARE(file.text("World/Items/2/Id"), "2");
        const Error& damage = file.save.info.damage.value();
        QCOMPARE(damage.path, "World/Items/2");
        QCOMPARE(damage.offset.value(), cutInThirdItem().size() - 4);
        QCOMPARE(damage.message.text(), "Name needs 10 bytes, 4 remain");
    }

    void itIsNeverWrittenChanged()
    {
        Opened file(cutInThirdItem());
        SW_COMPARE_BYTES(file.written({.reencode = true}), cutInThirdItem());
        SW_VERIFY_OK(file.set("Gold", "6"));
        SW_VERIFY_REFUSED(writeSave(file.save, file.tree), "salvage");
    }

    void salvageClosesWhatWasOpen()
    {
        SW_COMPARE_BYTES(Opened(cutInThirdItem()).written({.salvage = true}),
                         world(3, item(0) + item(1) + intTag("Id", 2) + none()));
    }

    void everyTruncationIsNoticedOrHarmless()
    {
        const std::size_t optionalEnding = 4;
        for (const Data& file : {whole(), chunks(counted(whole()), 2, 200), satisfactorySave()}) {
            for (std::size_t size = 0; size + optionalEnding < file.size(); ++size) {
                const Result<Save> save = openSave(slice(file.substr(0, size)));
                QVERIFY2(!save || save->info.damage || save->info.undecoded,
                         qPrintable(QString::number(size)));
                const Result<Slice> salvaged = save && save->info.damage
                    ? writeSave(*save, save->tree, {.salvage = true})
                    : Result<Slice>(Message());
                QVERIFY(!salvaged || !openSave(*salvaged)->info.damage);
            }
        }
    }

    void aCutSatisfactoryLevelKeepsItsWholeObjects()
    {
        const Data body = satisfactoryBody();
        const Opened file(satisfactoryHeader() + chunks(body.substr(0, body.rfind("mLit"))));
        QCOMPARE(file.at("PersistentLevel/Objects").childCount(), 2U);
        SW_VERIFY_OK(writeSave(file.save, file.tree, {.salvage = true}));
        const Opened salvaged(file.written({.salvage = true}));
        QCOMPARE(salvaged.text("PersistentLevel/Objects/1/Data/mLabel"), "Iron");
        QVERIFY(!salvaged.save.info.damage);
    }

    void aSatisfactoryBodyThatIsCutBetweenListsIsDamaged()
    {
        const Data body = satisfactoryBody();
        const Data cut = body.substr(0, body.size() - 4);
        const Opened file(satisfactoryHeader() + chunks(cut));
        QVERIFY(file.save.info.damage);
        QCOMPARE(file.at("PersistentLevel/Objects").childCount(), 3U);
        SW_COMPARE_BYTES(Opened(file.written({.salvage = true})).writtenPayload(),
                         i64(std::ssize(cut) - 8) + cut.substr(8));
    }

    void limitsRefuseClearly()
    {
        Data nested = intTag("Leaf", 1);
        for (int level = 0; level < 200; ++level)
            nested = structTag("S", "S", nested.append(none()));
        SW_VERIFY_REFUSED(openSave(slice(gvas(nested))), "nested more than 128 levels");
        SW_VERIFY_OK(openSave(slice(gvas(nested)), {.limits = {.depth = 256}}));
        SW_VERIFY_REFUSED(openSave(slice(whole()), {.limits = {.nodes = 10}}), "more than 10 values");
        SW_VERIFY_REFUSED(openSave(slice(whole()), {.limits = {.payloadBytes = 100}}), "more than 100 bytes");
    }

    void declaredSizesAreNotTrusted()
    {
        const Data huge = i64(2'000'000'000);
        SW_VERIFY_REFUSED(
            openSave(slice(hex("c1832a9e 00000000") + huge + i64(8) + huge + i64(8) + huge + Data(8, 'x'))),
            "sizes disagree");
        const Opened file(gvas(arrayTag("A", "Str", 2'000'000'000, str("x"))));
        QCOMPARE(file.at("A").kind(), Kind::Opaque);
    }

    void aCancelledJobStops()
    {
        Progress progress;
        progress.cancel();
        SW_VERIFY_REFUSED(openSave(slice(whole()), {.progress = &progress}), "cancelled");
    }
};

SW_TEST(DamageTest)

} // namespace sw::test::wire

#include "damage_test.moc"
