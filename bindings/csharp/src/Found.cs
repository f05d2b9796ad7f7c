namespace Hitspark
{
    public readonly partial struct Found : IConvertibleTo<hitspark_found>
    {
        /// <summary>An entity, or one member of a crowd, for <see cref="Filter.Except"/>.</summary>
        public Found(EntityId entity, int member = Constants.NoMember) : this() => (Entity, Member) = (entity, member);

        hitspark_found IConvertibleTo<hitspark_found>.ToNative(Scratch scratch) => new hitspark_found { entity = Entity.Value, member = Member };
    }
}
