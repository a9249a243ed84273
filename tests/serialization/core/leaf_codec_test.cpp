#include "tests/serialization/core/opened.h"

#include "serialization/archive/fstring.h"
#include "serialization/tree/basic_codecs.h"
#include "serialization/tree/ticks.h"

namespace sw::test::wire {

class LeafCodecTest : public QObject {
    Q_OBJECT

    static Data encoded(Primitive primitive, const Scalar& value, const Data& previous = {})
    {
        LeafBytes leaf{{}, toBytes(asBytes(previous)), {}};
        const Status status = codecOf(primitive).encode(value, leaf);
        return status ? dataOf(leaf.body) : status.error().text();
    }

    static std::string decoded(Primitive primitive, const Data& bytes)
    {
        return toText(codecOf(primitive).decode({{}, asBytes(bytes), {}}));
    }

private slots:
    void stringsTakeTheNarrowestForm()
    {
        SW_COMPARE_BYTES(encoded(Primitive::String, ""), hex("00000000"));
        SW_COMPARE_BYTES(encoded(Primitive::String, "Hi"), hex("03000000 486900"));
        SW_COMPARE_BYTES(encoded(Primitive::String, "é"), hex("feffffff e9000000"));
        SW_COMPARE_BYTES(encoded(Primitive::String, "😀"), hex("fdffffff 3dd800de 0000"));
    }

    void stringsKeepTheirForm()
    {
        SW_COMPARE_BYTES(encoded(Primitive::String, "", hex("01000000 00")), hex("01000000 00"));
        SW_COMPARE_BYTES(encoded(Primitive::String, "A", hex("feffffff 16040000")), hex("feffffff 41000000"));
        SW_COMPARE_BYTES(encoded(Primitive::String, "ü", hex("02000000 e900")), hex("02000000 fc00"));
    }

    void halfASurrogatePairSurvives()
    {
        const Data broken = hex("fdffffff 4100 3dd8 0000");
        SW_COMPARE_BYTES(encoded(Primitive::String, decoded(Primitive::String, broken)), broken);
    }

    void floatsKeepTheirBitsThroughText()
    {
        for (const char* bits :
             {"00000080", "0100c07f", "0000c0ff", "0000807f", "01000000", "cdcccc3d", "ffff7f7f"})
            SW_COMPARE_BYTES(encoded(Primitive::Float, decoded(Primitive::Float, hex(bits))), hex(bits));
        QCOMPARE(decoded(Primitive::Float, hex("cdcccc3d")), "0.1");
        QCOMPARE(decoded(Primitive::Float, hex("00000080")), "-0");
        QCOMPARE(decoded(Primitive::Double, hex("000000000000f87f")), "nan");
    }

    void integersAreCheckedTo64Bits()
    {
        SW_COMPARE_BYTES(encoded(Primitive::UInt64, "18446744073709551615"), hex("ffffffffffffffff"));
        SW_COMPARE_BYTES(encoded(Primitive::Int64, "-9223372036854775808"), hex("0000000000000080"));
        QCOMPARE(encoded(Primitive::UInt8, "256"), "expected a whole number from 0 to 255, found \"256\"");
        for (const char* wrong : {"2147483648", "1.5", "", "12abc", "--1", "1e3"})
            QVERIFY2(encoded(Primitive::Int32, wrong).starts_with("expected a whole number"), wrong);
        QVERIFY(encoded(Primitive::UInt32, "-1").starts_with("expected a whole number"));
    }

    void wrongNumbersSayWhy()
    {
        QCOMPARE(encoded(Primitive::Float, "1,5"), "\"1,5\" has a decimal comma; write 1.5");
        QVERIFY(encoded(Primitive::Float, "1e39").starts_with("expected a number"));
        QVERIFY(encoded(Primitive::Float, 1e39).starts_with("expected a number"));
        QCOMPARE(encoded(Primitive::Bool8, "yes"), "expected true or false, found \"yes\"");
    }

    void guidsPrintAsFourWords()
    {
        const Data bytes = hex("ed68b0e4 e94294f4 0bda31a2 41bb462e");
        QCOMPARE(decoded(Primitive::Guid, bytes), "E4B068EDF49442E9A231DA0B2E46BB41");
        SW_COMPARE_BYTES(encoded(Primitive::Guid, "{e4b068ed-f494-42e9-a231-da0b2e46bb41}"), bytes);
    }

    void datesConvertExactly()
    {
        QCOMPARE(isoFromTicks(621'355'968'000'000'001).value(), "1970-01-01T00:00:00.0000001");
        QCOMPARE(isoFromTicks(0).value(), "0001-01-01T00:00:00");
        SW_COMPARE_BYTES(encoded(Primitive::DateTime, "1970-01-02 00:00"), i64(621'356'832'000'000'000));
        QVERIFY(!ticksFromIso("2023-02-29"));
        QVERIFY(!isoFromTicks(-1));
    }

    void typeNamesReadBack()
    {
        const TypeName type{"Map", {{"Name"}, {"Struct", {{"S_(odd), name", {{"/Game/S"}}}}}}};
        QVERIFY(*TypeName::parse(type.text()) == type);
        QCOMPARE(TypeName::parse("ArrayProperty<IntProperty>")->text(), "Array(Int)");
        SW_VERIFY_REFUSED(TypeName::parse("Array(Int"), "is not a type");
    }

    void blueprintMembersHaveLabels()
    {
        QCOMPARE(std::string(blueprintLabel("Item_Count_5_0123456789ABCDEF0123456789ABCDEF")), "Item_Count");
        QCOMPARE(std::string(blueprintLabel("Door_3")), "Door_3");
    }
};

SW_TEST(LeafCodecTest)

} // namespace sw::test::wire

#include "leaf_codec_test.moc"
