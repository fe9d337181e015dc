-- today: 2024-07-08
CREATE TABLE Artists AS SELECT 500+i AS ConstituentID, ['Anna','Pierre','Clara','Walter','Irene','Kenji','Rosa','Otto'][1+i%8]||' '||['Albrecht','Bonnet','Castell','Dunmore','Eriksen','Farrow','Galli','Hayashi','Ingram','Jourdan','Kessler'][1+i%11] AS DisplayName, pick(i,'n',['American','French','German','British','Italian','Japanese','Mexican']) AS Nationality, CASE WHEN i%2=0 THEN 'Female' ELSE 'Male' END AS Gender, num(i,'b',1860,1965) AS BirthYear, CASE WHEN BirthYear<1938 THEN BirthYear+num(i,'d',58,85) END AS DeathYear FROM range(80) t(i);
CREATE TABLE Artworks AS SELECT 10000+i AS ObjectID, pick(i,'t',['Untitled','Composition','Harbor','Still Life','Figure','Interior','Nocturne','Garden'])||' No. '||i AS Title, ConstituentID, BirthYear+num(i,'y',22,55) AS YearCreated, pick(i,'c',['Print','Photograph','Drawing','Painting','Sculpture']) AS Classification, CASE Classification WHEN 'Print' THEN pick(i,'m',['Lithograph','Etching','Woodcut']) WHEN 'Photograph' THEN 'Gelatin silver print' WHEN 'Drawing' THEN pick(i,'m',['Pencil on paper','Charcoal']) WHEN 'Painting' THEN pick(i,'m',['Oil on canvas','Tempera']) ELSE pick(i,'m',['Bronze','Marble']) END AS Medium, make_date(num(i,'a',greatest(YearCreated+1,1960),2023),1,1)+num(i,'ad',0,364)::INT AS DateAcquired, pick(i,'am',['Gift','Purchase','Bequest','Exchange']) AS AcquisitionMethod, (exp(7+rnd(i,'v')*4)*CASE WHEN Classification IN ('Painting','Sculpture') THEN 20 ELSE 1 END)::INT AS "Insured Value (USD)", CASE WHEN AcquisitionMethod='Purchase' THEN ("Insured Value (USD)"*(0.15+rnd(i,'p')))::INT END AS "Purchase Price (USD)", round(15+rnd(i,'h')**2*220,1) AS "Height (cm)", round("Height (cm)"*(0.6+rnd(i,'w')),1) AS "Width (cm)", CASE WHEN rnd(i,'o')<0.16 THEN 'Y' ELSE 'N' END AS OnView, pick(i,'cd',['Good','Excellent','Fair','Poor']) AS Condition FROM (SELECT i,500+floor(rnd(i,'ar')**1.9*76)::INT AS ConstituentID FROM range(1,1801) t(i)) JOIN Artists USING(ConstituentID) ORDER BY i;
--? how many paintings do we have
SELECT count(*) FROM Artworks WHERE Classification='Painting'
--? which artist has the most works
/*first*/ SELECT DisplayName FROM Artworks JOIN Artists USING(ConstituentID) GROUP BY 1 ORDER BY count(*) DESC
--? total insured value of the collection
SELECT sum("Insured Value (USD)") FROM Artworks
--? artworks by artist nationality
SELECT count(*) FROM Artworks JOIN Artists USING(ConstituentID) GROUP BY Nationality
--? how many works were acquired last year
SELECT count(*) FROM Artworks WHERE year(DateAcquired)=2023
--? our 5 most valuable pieces
SELECT Title FROM Artworks ORDER BY "Insured Value (USD)" DESC LIMIT 5
--? When was Clara Castell born?
SELECT BirthYear FROM Artists WHERE DisplayName='Clara Castell'
--? sculptures on view count
SELECT count(*) FROM Artworks WHERE Classification='Sculpture' AND OnView='Y'
--? how much have we spent on purchases since 2010
SELECT sum("Purchase Price (USD)") FROM Artworks WHERE year(DateAcquired)>=2010
--? most common medium
/*first*/ SELECT Medium FROM Artworks GROUP BY 1 ORDER BY count(*) DESC
--? number of French artists
SELECT count(*) FROM Artists WHERE Nationality='French'
--? average height by classification
SELECT avg("Height (cm)") FROM Artworks GROUP BY Classification
--? how many works were made before 1900
SELECT count(*) FROM Artworks WHERE YearCreated<1900
--? insured value of photographs in poor condition
SELECT sum("Insured Value (USD)") FROM Artworks WHERE Classification='Photograph' AND Condition='Poor'
--? what share of the works are by women
/*among*/ SELECT avg((Gender='Female')::INT) FROM Artworks JOIN Artists USING(ConstituentID)
--? gifts vs purchases, number of works
/*among*/ SELECT count(*) FROM Artworks WHERE AcquisitionMethod IN ('Gift','Purchase') GROUP BY AcquisitionMethod
--? percent on display by classification
SELECT avg((OnView='Y')::INT) FROM Artworks GROUP BY Classification
--? acquisitions per year since 2015
SELECT count(*) FROM Artworks WHERE year(DateAcquired)>=2015 GROUP BY year(DateAcquired)
--? average number of works per artist
SELECT count(*)/count(DISTINCT ConstituentID) FROM Artworks
SELECT count(*)/80 FROM Artworks
--? how much of total insured value is in paintings, as a percentage
/*among*/ SELECT sum("Insured Value (USD)") FILTER(Classification='Painting')/sum("Insured Value (USD)") FROM Artworks
--? artists with no works in the collection
SELECT DisplayName FROM Artists ANTI JOIN Artworks USING(ConstituentID)
--? how many works are insured for less than their purchase price
SELECT count(*) FROM Artworks WHERE "Insured Value (USD)"<"Purchase Price (USD)"
--? works by decade of creation
SELECT count(*) FROM Artworks GROUP BY YearCreated//10
--? how many pieces are wider than they are tall
SELECT count(*) FROM Artworks WHERE "Width (cm)">"Height (cm)"
--? number of works by condition >> only drawings
SELECT count(*) FROM Artworks WHERE Classification='Drawing' GROUP BY Condition
--? how many works by Pierre Bonnet >> what are they insured for in total
SELECT sum("Insured Value (USD)") FROM Artworks JOIN Artists USING(ConstituentID) WHERE DisplayName='Pierre Bonnet'
--? average purchase price of a lithograph >> and an etching?
SELECT avg("Purchase Price (USD)") FROM Artworks WHERE Medium='Etching'
--? which donor gave the most works
--? how many works are out on loan
--? average weight of the bronzes
