package dev.portent.spark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.portent.rank.Exposure;
import java.nio.ByteBuffer;
import java.util.List;
import org.apache.spark.SparkConf;
import org.apache.spark.serializer.JavaSerializer;
import org.apache.spark.serializer.KryoSerializer;
import org.apache.spark.serializer.Serializer;
import org.apache.spark.serializer.SerializerInstance;
import org.junit.jupiter.api.Test;
import scala.reflect.ClassTag;

class PackedTest {
    @Test
    void aRecordSurvivesBothOfSparksSerializers() {
        Exposure exposure = new Exposure(2, 0, 1, 0, 0, 0, 0.1 + 0.2, Double.NEGATIVE_INFINITY);
        ClassTag<Packed<Exposure>> tag = ClassTag.apply(Packed.class);
        for (Serializer kind : List.of(new JavaSerializer(new SparkConf()), new KryoSerializer(new SparkConf()))) {
            SerializerInstance serializer = kind.newInstance();
            ByteBuffer bytes = serializer.serialize(Packed.of(Exposure.class, exposure), tag);
            assertThat(serializer.deserialize(bytes, tag).get()).isEqualTo(exposure);
        }
    }
}
