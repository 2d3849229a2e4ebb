//! One word of each of several puzzles, in the widest vector that the processor has.
//!
//! Everything here is inlined into a caller that is compiled for the right instruction set.

use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

use wide::{i32x4, u32x4};

pub const MOST_LANES: usize = 16;

/// A vector of words. Arithmetic wraps.
pub trait Vector: bytemuck::Pod {
    const LANES: usize = size_of::<Self>() / size_of::<u32>();

    fn splat(word: u32) -> Self;
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    fn least(self, other: Self) -> Self;
    /// Each lane takes the word of the lane that `sources` names.
    fn shuffle(self, sources: Self) -> Self;
    fn left(self, bits: u32) -> Self;
    fn right(self, bits: u32) -> Self;
    /// A bit for each lane that is zero.
    fn zeros(self) -> u32;
}

/// Implements [`Vector`] with these bodies, which name the operands `$a` and `$b`.
macro_rules! vector {
    ($type:ty, |$a:ident, $b:ident| splat: $splat:expr, zeros: $zeros:expr, left: $left:expr, right: $right:expr,
        $($method:ident: $body:expr,)*) => {
        impl Vector for $type {
            #[inline(always)] fn splat($a: u32) -> Self { $splat }
            #[inline(always)] fn zeros(self) -> u32 { let $a = self; $zeros }
            #[inline(always)] fn left(self, $b: u32) -> Self { let $a = self; $left }
            #[inline(always)] fn right(self, $b: u32) -> Self { let $a = self; $right }
            $(#[inline(always)] fn $method(self, $b: Self) -> Self { let $a = self; $body })*
        }
    };
}

vector! { u32, |a, b|
    splat: a, zeros: u32::from(a == 0), left: a << b, right: a >> b,
    and: a & b, or: a | b, xor: a ^ b, plus: a.wrapping_add(b), minus: a.wrapping_sub(b), least: a.min(b),
    shuffle: [a][b as usize],
}

vector! { u32x4, |a, b|
    splat: u32x4::splat(a), zeros: bytemuck::cast::<_, i32x4>(a.cmp_eq(u32x4::splat(0))).move_mask() as u32,
    left: a << b, right: a >> b,
    and: a & b, or: a | b, xor: a ^ b, plus: a + b, minus: a - b, least: a.min(b),
    shuffle: u32x4::new(b.to_array().map(|source| a.to_array()[source as usize % 4])),
}

/// SAFETY, for each block in here: an intrinsic on values needs only that the processor has it. These two vector types
/// are used by `run_avx2` and `run_avx512` alone, which run only once their features are detected.
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code, clippy::undocumented_unsafe_blocks)]
mod x86 {
    use std::arch::x86_64::*;

    use super::Vector;

    vector! { __m256i, |a, b|
        splat: unsafe { _mm256_set1_epi32(a as i32) },
        zeros: unsafe { _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpeq_epi32(a, Self::splat(0)))) as u32 },
        left: unsafe { _mm256_sllv_epi32(a, Self::splat(b)) },
        right: unsafe { _mm256_srlv_epi32(a, Self::splat(b)) },
        and: unsafe { _mm256_and_si256(a, b) },
        or: unsafe { _mm256_or_si256(a, b) },
        xor: unsafe { _mm256_xor_si256(a, b) },
        plus: unsafe { _mm256_add_epi32(a, b) },
        minus: unsafe { _mm256_sub_epi32(a, b) },
        least: unsafe { _mm256_min_epu32(a, b) },
        shuffle: unsafe { _mm256_permutevar8x32_epi32(a, b) },
    }

    vector! { __m512i, |a, b|
        splat: unsafe { _mm512_set1_epi32(a as i32) },
        zeros: unsafe { _mm512_testn_epi32_mask(a, a).into() },
        left: unsafe { _mm512_sllv_epi32(a, Self::splat(b)) },
        right: unsafe { _mm512_srlv_epi32(a, Self::splat(b)) },
        and: unsafe { _mm512_and_si512(a, b) },
        or: unsafe { _mm512_or_si512(a, b) },
        xor: unsafe { _mm512_xor_si512(a, b) },
        plus: unsafe { _mm512_add_epi32(a, b) },
        minus: unsafe { _mm512_sub_epi32(a, b) },
        least: unsafe { _mm512_min_epu32(a, b) },
        shuffle: unsafe { _mm512_permutexvar_epi32(b, a) },
    }
}

/// A vector with the usual operators.
#[derive(Clone, Copy)]
pub struct Lanes<V>(pub V);

impl<V: Vector> Lanes<V> {
    #[inline(always)]
    pub fn splat(word: u32) -> Self {
        Self(V::splat(word))
    }

    /// From the first words of the slice.
    #[inline(always)]
    pub fn load(words: &[u32]) -> Self {
        Self(bytemuck::pod_read_unaligned(bytemuck::cast_slice(&words[..V::LANES])))
    }

    #[inline(always)]
    pub fn store(self, words: &mut [u32]) {
        words[..V::LANES].copy_from_slice(bytemuck::cast_slice(&[self.0]));
    }

    /// All ones in each lane that has its bit set in `lanes`.
    #[inline(always)]
    pub fn mask(lanes: u32) -> Self {
        let lane_bits: [u32; MOST_LANES] = std::array::from_fn(|lane| 1 << lane);
        !(Self::load(&lane_bits) & lanes).where_zero()
    }

    /// All ones in each lane that is zero.
    #[inline(always)]
    pub fn where_zero(self) -> Self {
        Self(self.0.least(V::splat(1))) - 1
    }

    #[inline(always)]
    pub fn lowest_bit(self) -> Self {
        self & (Self::splat(0) - self)
    }

    #[inline(always)]
    pub fn shuffle(self, sources: Self) -> Self {
        Self(self.0.shuffle(sources.0))
    }

    #[inline(always)]
    pub fn get(&self, lane: usize) -> u32 {
        bytemuck::cast_slice(std::slice::from_ref(&self.0))[lane % V::LANES]
    }

    #[inline(always)]
    pub fn get_mut(&mut self, lane: usize) -> &mut u32 {
        &mut bytemuck::cast_slice_mut(std::slice::from_mut(&mut self.0))[lane % V::LANES]
    }
}

/// Implements an operator between lanes, and between lanes and a word that is the same in each.
macro_rules! operator {
    ($trait:ident, $method:ident, $operation:ident) => {
        impl<V: Vector> $trait for Lanes<V> {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$operation(other.0))
            }
        }
        operator!($trait, $method, $operation, V::splat);
    };
    ($trait:ident, $method:ident, $operation:ident, $operand:expr) => {
        impl<V: Vector> $trait<u32> for Lanes<V> {
            type Output = Self;
            #[inline(always)]
            fn $method(self, word: u32) -> Self {
                Self(self.0.$operation($operand(word)))
            }
        }
    };
}

operator!(BitAnd, bitand, and);
operator!(BitOr, bitor, or);
operator!(BitXor, bitxor, xor);
operator!(Add, add, plus);
operator!(Sub, sub, minus);
operator!(Shl, shl, left, u32::from);
operator!(Shr, shr, right, u32::from);

impl<V: Vector> Not for Lanes<V> {
    type Output = Self;
    #[inline(always)]
    fn not(self) -> Self {
        self ^ u32::MAX
    }
}
