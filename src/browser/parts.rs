//! Code that the hosted site downloads on first need, so that the first screen does not wait for it.
//!
//! Only the `split` feature makes separate files (crates/pack/src/split.rs). Without it, as in the
//! single file, a part is there at once.

use std::pin::Pin;

/// Gives `None` if the download failed.
pub type Loading<T> = Pin<Box<dyn Future<Output = Option<T>>>>;

/// A `fn() -> Loading<T>` for a value. Whatever only that value reaches goes into the named file.
macro_rules! part {
    ($file:ident, $name:ident: $kind:ty = $value:expr) => {{
        #[cfg(feature = "split")]
        #[wasm_split_helpers::wasm_split($file, fallible)]
        fn $name() -> Result<$kind, wasm_split_helpers::SplitLoaderError> {
            Ok($value)
        }
        #[cfg(not(feature = "split"))]
        async fn $name() -> Result<$kind, ()> {
            Ok($value)
        }
        || -> $crate::browser::parts::Loading<$kind> { Box::pin(async { $name().await.ok() }) }
    }};
}

pub(crate) use part;
