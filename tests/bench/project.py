"""Makes the benchmark's project: project.py FOLDER CORPUS ASSETS.

One asset in ten is a Blueprint class, and one in a hundred each is a struct, an enum and a data table: real ones, renamed.
The others are textures of 6 kB. Real textures are far larger, which would only flatter a reader that skips their pixels.
"""

from __future__ import annotations

import struct
import sys
from pathlib import Path

from inputs import fstring, i32

FILES_IN_A_FOLDER = 40
TEXTURE_SIZE = 6000

HEADER = """#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"
#include "Thing{n}.generated.h"

USTRUCT(BlueprintType)
struct FState{n}
{{
    GENERATED_BODY()

    UPROPERTY(SaveGame) FName Id;
    UPROPERTY(SaveGame) int32 Count = 1;
}};

/** Something that stands in the world, and remembers what was done to it. */
UCLASS(Blueprintable)
class BENCH_API AThing{n} : public AActor
{{
    GENERATED_BODY()

public:
    AThing{n}();
    virtual void Tick(float DeltaTime) override;

    UFUNCTION(BlueprintCallable, Category = "Thing")
    void Hurt(float Amount);

    /** It breaks at zero. */
    UPROPERTY(EditAnywhere, SaveGame, Category = "Thing", meta = (ClampMin = "0"))
    float Health;
    UPROPERTY(EditAnywhere, SaveGame, Category = "Thing")
    TArray<FState{n}> States;
    UPROPERTY(VisibleAnywhere, Category = "Thing")
    FVector Home = FVector(0, 0, 90);
    UPROPERTY(EditDefaultsOnly, Category = "Thing")
    TObjectPtr<UTexture2D> Icon;
}};
"""

SOURCE = """#include "Thing{n}.h"

AThing{n}::AThing{n}()
{{
    PrimaryActorTick.bCanEverTick = true;
    Health = 100.f;
}}

void AThing{n}::Tick(float DeltaTime)
{{
    Super::Tick(DeltaTime);
    SetActorLocation(FMath::VInterpTo(GetActorLocation(), Home, DeltaTime, 2.f));
}}

void AThing{n}::Hurt(float Amount)
{{
    Health = FMath::Max(0.f, Health - Amount);
    for (FState{n}& State : States)
        ++State.Count;
}}
"""


def texture(name: str) -> bytes:
    """A package of UE 4.27 with registry tags, and no tables that anything would read."""
    tags = [fstring(f"Setting{index}") + fstring("TextureDefault") for index in range(14)]
    registry = bytes(8) + i32(1) + fstring(name) + fstring("Texture2D") + i32(len(tags)) + b"".join(tags)
    registry_at = 2000
    summary = (
        struct.pack("<I5i", 0x9E2A83C1, -7, 864, 522, 0, 0)
        + i32(registry_at + len(registry))
        + fstring("None")
        + bytes(140)
        + i32(registry_at)
    )
    return (summary.ljust(registry_at, b"\0") + registry).ljust(TEXTURE_SIZE, b"\0")


def main(game: Path, corpus: Path, assets: int) -> None:
    def put(path: str, contents: bytes) -> None:
        (game / path).parent.mkdir(parents=True, exist_ok=True)
        (game / path).write_bytes(contents)

    def real(path: str) -> tuple[str, bytes]:
        return Path(path).stem, (corpus / "assets" / path).read_bytes()

    blueprint = real("5.5-class/BP_SaveData.uasset")
    rarer = {1: real("5.2-struct/S_DamageInfo.uasset"), 2: real("5.2-enum/E_Boss_Attacks.uasset")}
    rarer[3] = real("5.3-table/DT_SubtitlesTest.uasset")
    for index in range(assets):
        model = blueprint if index % 10 == 0 else rarer.get(index % 100)
        # A name of the same length keeps every offset right.
        name = f"A{index}".ljust(len(model[0]), "x") if model else f"T_Picture{index}"
        contents = model[1].replace(model[0].encode(), name.encode()) if model else texture(name)
        folder = index // FILES_IN_A_FOLDER
        put(f"Content/Area{folder // 20}/Set{folder}/{name}.uasset", contents)
    for index in range(assets // 10):
        folder = index // FILES_IN_A_FOLDER
        put(f"Source/Bench/Public/Part{folder}/Thing{index}.h", HEADER.format(n=index).encode())
        put(f"Source/Bench/Private/Part{folder}/Thing{index}.cpp", SOURCE.format(n=index).encode())
    put("Source/Bench/Bench.Build.cs", b"")
    put("Bench.uproject", b"{}")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), int(sys.argv[3]))
