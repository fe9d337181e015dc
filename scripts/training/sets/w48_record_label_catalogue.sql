-- today: 2025-06-10
CREATE TABLE Artists AS SELECT i+1 AS ArtistKey, ['The Marlows','Juno Vale','Kofi Blue','Static Bloom','Anna Reyes','Low Tide Club','DJ Parallax','Hollis Gray','Mira Sol','Copper Fox','Nine Lanterns','Yuki Arai','Otis Penn','Saltmarsh'][i+1] AS ArtistName, pick(i,'c',['UK','USA','Canada','Ireland']) AS HomeCountry, num(i,'s',2008,2014) AS YearSigned, if(rnd(i,'a')<.72,'Active','Dropped') AS RosterStatus, num(i,'v',10,180)*1000 AS AdvancePaid FROM range(14) t(i);
CREATE TABLE Releases AS SELECT 'LBL'||(100+i) AS CatNo, 1+floor(rnd(i,'a')**1.3*14)::INT AS ArtistKey, ['Neon','Quiet','Amber','Open','Faded','Slow','Bright','Lunar','Secret','Endless'][1+i%10]||' '||['Rooms','Roads','Hours','Waves','Skies','Fields','Cities','Hearts','Maps'][1+i//10] AS ReleaseTitle, pick(i,'f',['Album','Album','EP']) AS Format, pick(ArtistKey,'g',['Indie','Electronic','Soul','Folk','Jazz']) AS Genre, DATE '2015-01-09'+7*num(i,'d',0,540)::INT AS StreetDate, num(i,'u',0,9000) AS VinylUnits, num(i,'cd',100,5000) AS CDUnits, num(i,'rc',40,600)*100 AS RecordingCost FROM range(90) t(i);
CREATE TABLE Tracks AS SELECT 'GBXL1'||(2000000+i) AS ISRC, CatNo, n AS TrackNo, ['Hold','Chase','Leave','Find','Call','Follow','Forget','Carry','Paint','Wake'][1+i%10]||' '||['My','Your','The','Our','That','Her','His','Every','This'][1+i//10%9]||' '||['Name','Light','Ghost','Morning','Shadow','Rain','Fire','Dream','Song','Train'][1+i//90] AS TrackTitle, num(i,'l',125,400) AS DurationSec, num(i,'b',68,160) AS BPM, if(rnd(i,'e')<.15,1,0) AS Explicit, round(4000/(rnd(i,'s')**2+.0006)+num(i,'z',0,20000))::BIGINT AS LifetimeStreams, round(LifetimeStreams*(.003+rnd(i,'r')*.001),2) AS RoyaltiesGBP, floor(rnd(i,'y')**9*5)::INT AS SyncPlacements FROM (SELECT *, (substr(CatNo,4)::INT-100)*10+n-1 AS i FROM Releases, range(1,11) t(n) WHERE n<=if(Format='EP',4,10));
--? How many albums have we put out?
SELECT count(*) FROM Releases WHERE Format='Album'
--? streams by genre
SELECT sum(LifetimeStreams) FROM Tracks JOIN Releases USING(CatNo) GROUP BY Genre
--? Total royalties for Juno Vale
SELECT sum(RoyaltiesGBP) FROM Tracks JOIN Releases USING(CatNo) WHERE ArtistKey=2
--? active artists by country
SELECT count(*) FROM Artists WHERE RosterStatus='Active' GROUP BY HomeCountry
--? How many releases last year?
SELECT count(*) FROM Releases WHERE year(StreetDate)=2024
--? average recording cost of an EP
SELECT avg(RecordingCost) FROM Releases WHERE Format='EP'
--? how many tracks have over a million streams
SELECT count(*) FROM Tracks WHERE LifetimeStreams>1e6
--? What's our most played song?
/*first*/ SELECT TrackTitle FROM Tracks ORDER BY LifetimeStreams DESC
--? how much have we paid acts up front
SELECT sum(AdvancePaid) FROM Artists
--? How many physical copies have we shifted?
SELECT sum(VinylUnits+CDUnits) FROM Releases
SELECT sum(VinylUnits),sum(CDUnits) FROM Releases
--? how many songs have swearing in them
SELECT sum(Explicit) FROM Tracks
--? When did Amber Waves come out?
SELECT StreetDate FROM Releases WHERE ReleaseTitle='Amber Waves'
--? What share of streams comes from The Marlows?
/*among*/ SELECT sum(LifetimeStreams) FILTER(ArtistKey=1)/sum(LifetimeStreams) FROM Tracks JOIN Releases USING(CatNo)
--? royalties per stream
SELECT sum(RoyaltiesGBP)/sum(LifetimeStreams) FROM Tracks
SELECT avg(RoyaltiesGBP/LifetimeStreams) FROM Tracks
--? percent of tracks with a sync placement
/*among*/ SELECT avg((SyncPlacements>0)::INT) FROM Tracks
--? Do we sell more vinyl or CDs?
/*among*/ SELECT sum(VinylUnits),sum(CDUnits) FROM Releases
--? releases per year
SELECT count(*) FROM Releases GROUP BY year(StreetDate)
--? Are album tracks longer than EP tracks?
/*among*/ SELECT avg(DurationSec) FROM Tracks JOIN Releases USING(CatNo) GROUP BY Format
/*among*/ SELECT avg(DurationSec)/60 FROM Tracks JOIN Releases USING(CatNo) GROUP BY Format
--? Top 5 artists by streams
SELECT ArtistName FROM Tracks JOIN Releases USING(CatNo) JOIN Artists USING(ArtistKey) GROUP BY 1 ORDER BY sum(LifetimeStreams) DESC LIMIT 5
--? which release sold the most vinyl
/*first*/ SELECT ReleaseTitle FROM Releases ORDER BY VinylUnits DESC
--? Total royalties for Juno Vale >> and Kofi Blue
SELECT sum(RoyaltiesGBP) FROM Tracks JOIN Releases USING(CatNo) WHERE ArtistKey=3
--? streams by genre >> leave out explicit tracks
SELECT sum(LifetimeStreams) FROM Tracks JOIN Releases USING(CatNo) WHERE Explicit=0 GROUP BY Genre
--? which release sold the most vinyl >> and the most CDs?
/*first*/ SELECT ReleaseTitle FROM Releases ORDER BY CDUnits DESC
--? How many streams did we get on Spotify?
--? tour income by artist
