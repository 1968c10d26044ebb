declare module 'virtual:sample-posts' {
  const posts: readonly { readonly id: string; readonly text: string }[];
  export default posts;
}
