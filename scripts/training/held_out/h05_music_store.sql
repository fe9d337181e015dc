-- today: 2024-01-05
CREATE TABLE Artist AS SELECT i ArtistId, ['Velvet Static','Mara Quinn','The Tin Foxes','Blue Meridian','Oslo Trio','DJ Halcyon','Iron Psalm','Luz Herrera','Cedar Road','Kofi Mensah','Neon Orchard','Aurora Quartet'][i] ArtistName FROM range(1,13) t(i);
CREATE TABLE Album AS SELECT i AlbumId, ['Midnight','Golden','Broken','Electric','Silent','Northern','Paper','Wild'][1+i%8]||' '||['Rivers','Hours','Letters','Skies','Machines','Gardens'][1+(i-1)//8] Title, num(i,'a',1,12) ArtistId, ['Rock','Pop','Rock','Jazz','Jazz','Electronic','Metal','Latin','Country','Hip Hop/Rap','Pop','Classical'][ArtistId] Genre, num(i,'y',1985,2021) ReleaseYear, num(i,'t',8,16) TrackCount FROM range(1,49) t(i);
CREATE TABLE Customer AS SELECT i CustomerId, ['Luis','Helena','Frank','Astrid','Daan','Kara','Eduardo','Mark','Jenny','Tim'][1+i%10]||' '||['Rocha','Berg','Harris','Gruber','Peeters','Nielsen','Martin','Silk'][1+(i-1)//10] FullName, pick(i,'c',['USA','Canada','Brazil','France','Germany','United Kingdom']) Country, pick(i,'r',['Joan Pike','Marco Bell','Steve Ahn']) SupportRep FROM range(1,81) t(i);
CREATE TABLE InvoiceLine AS SELECT i+1 InvoiceLineId, 1+floor(i/2.3)::INT InvoiceId, DATE '2021-01-01'+floor(sqrt(InvoiceId/1045)*1094)::INT InvoiceDate, num(InvoiceId,'c',1,80) CustomerId, 1+floor(rnd(i,'a')**1.6*48)::INT AlbumId, pick(i,'m',['Vinyl LP','CD','MP3 Download','Cassette']) MediaType, (CASE MediaType WHEN 'Vinyl LP' THEN 24.99 WHEN 'CD' THEN 11.99 ELSE 7.99 END+AlbumId%4)::DOUBLE UnitPrice, pick(i,'q',[1,1,1,2,3]) Quantity, round(UnitPrice*Quantity,2) LineTotal, pick(InvoiceId,'p',['Card','PayPal','Gift Card']) PaymentMethod FROM range(2400) t(i);
--? What were our sales last year?
SELECT sum(LineTotal) FROM InvoiceLine JOIN Album USING(AlbumId) JOIN Artist USING(ArtistId) JOIN Customer USING(CustomerId) WHERE year(InvoiceDate)=2023
--? revenue by genre
SELECT sum(LineTotal) FROM InvoiceLine JOIN Album USING(AlbumId) JOIN Artist USING(ArtistId) JOIN Customer USING(CustomerId) GROUP BY Genre
--? how many CDs did we sell in December
SELECT sum(Quantity) FROM InvoiceLine JOIN Album USING(AlbumId) JOIN Artist USING(ArtistId) JOIN Customer USING(CustomerId) WHERE MediaType='CD' AND strftime(InvoiceDate,'%Y-%m')='2023-12'
SELECT sum(Quantity) FROM InvoiceLine JOIN Album USING(AlbumId) JOIN Artist USING(ArtistId) JOIN Customer USING(CustomerId) WHERE MediaType='CD' AND month(InvoiceDate)=12
--? customers per country
SELECT count(*) FROM Customer GROUP BY Country
--? How many jazz albums do we carry?
SELECT count(*) FROM Album WHERE Genre='Jazz'
--? number of invoices in 2022
SELECT count(DISTINCT InvoiceId) FROM InvoiceLine JOIN Album USING(AlbumId) JOIN Artist USING(ArtistId) JOIN Customer USING(CustomerId) WHERE year(InvoiceDate)=2022
--? average vinyl price
SELECT avg(UnitPrice) FROM InvoiceLine JOIN Album USING(AlbumId) JOIN Artist USING(ArtistId) JOIN Customer USING(CustomerId) WHERE MediaType='Vinyl LP'
SELECT sum(LineTotal)/sum(Quantity) FROM InvoiceLine JOIN Album USING(AlbumId) JOIN Artist USING(ArtistId) JOIN Customer USING(CustomerId) WHERE MediaType='Vinyl LP'
--? Mara Quinn sales
SELECT sum(LineTotal) FROM InvoiceLine JOIN Album USING(AlbumId) JOIN Artist USING(ArtistId) JOIN Customer USING(CustomerId) WHERE ArtistName='Mara Quinn'
SELECT sum(Quantity) FROM InvoiceLine JOIN Album USING(AlbumId) JOIN Artist USING(ArtistId) JOIN Customer USING(CustomerId) WHERE ArtistName='Mara Quinn'
--? Who's our biggest spender?
/*first*/ SELECT FullName FROM InvoiceLine JOIN Album USING(AlbumId) JOIN Artist USING(ArtistId) JOIN Customer USING(CustomerId) GROUP BY FullName ORDER BY sum(LineTotal) DESC
--? which band shifts the most copies?
/*first*/ SELECT ArtistName FROM InvoiceLine JOIN Album USING(AlbumId) JOIN Artist USING(ArtistId) JOIN Customer USING(CustomerId) GROUP BY ArtistName ORDER BY sum(Quantity) DESC
--? what's the average basket worth?
SELECT sum(LineTotal)/count(DISTINCT InvoiceId) FROM InvoiceLine JOIN Album USING(AlbumId) JOIN Artist USING(ArtistId) JOIN Customer USING(CustomerId)
--? how much did tapes make us last year
SELECT sum(LineTotal) FROM InvoiceLine JOIN Album USING(AlbumId) JOIN Artist USING(ArtistId) JOIN Customer USING(CustomerId) WHERE MediaType='Cassette' AND year(InvoiceDate)=2023
--? What share of revenue is vinyl?
/*among*/ SELECT sum(LineTotal) FILTER (WHERE MediaType='Vinyl LP')/sum(LineTotal) FROM InvoiceLine JOIN Album USING(AlbumId) JOIN Artist USING(ArtistId) JOIN Customer USING(CustomerId)
--? percent of orders paid with PayPal
/*among*/ SELECT count(DISTINCT InvoiceId) FILTER (WHERE PaymentMethod='PayPal')/count(DISTINCT InvoiceId) FROM InvoiceLine JOIN Album USING(AlbumId) JOIN Artist USING(ArtistId) JOIN Customer USING(CustomerId)
--? revenue per customer in Canada
SELECT sum(LineTotal)/count(DISTINCT CustomerId) FROM InvoiceLine JOIN Album USING(AlbumId) JOIN Artist USING(ArtistId) JOIN Customer USING(CustomerId) WHERE Country='Canada'
--? sales by year
SELECT sum(LineTotal) FROM InvoiceLine JOIN Album USING(AlbumId) JOIN Artist USING(ArtistId) JOIN Customer USING(CustomerId) GROUP BY year(InvoiceDate)
--? How much did download revenue grow from 2022 to 2023?
/*among*/ SELECT (SELECT sum(LineTotal) FROM InvoiceLine JOIN Album USING(AlbumId) JOIN Artist USING(ArtistId) JOIN Customer USING(CustomerId) WHERE MediaType='MP3 Download' AND year(InvoiceDate)=2023), (SELECT sum(LineTotal) FROM InvoiceLine JOIN Album USING(AlbumId) JOIN Artist USING(ArtistId) JOIN Customer USING(CustomerId) WHERE MediaType='MP3 Download' AND year(InvoiceDate)=2022)
/*among*/ SELECT (SELECT sum(LineTotal) FROM InvoiceLine JOIN Album USING(AlbumId) JOIN Artist USING(ArtistId) JOIN Customer USING(CustomerId) WHERE MediaType='MP3 Download' AND year(InvoiceDate)=2023)-(SELECT sum(LineTotal) FROM InvoiceLine JOIN Album USING(AlbumId) JOIN Artist USING(ArtistId) JOIN Customer USING(CustomerId) WHERE MediaType='MP3 Download' AND year(InvoiceDate)=2022)
/*among*/ SELECT (SELECT sum(LineTotal) FROM InvoiceLine JOIN Album USING(AlbumId) JOIN Artist USING(ArtistId) JOIN Customer USING(CustomerId) WHERE MediaType='MP3 Download' AND year(InvoiceDate)=2023)/(SELECT sum(LineTotal) FROM InvoiceLine JOIN Album USING(AlbumId) JOIN Artist USING(ArtistId) JOIN Customer USING(CustomerId) WHERE MediaType='MP3 Download' AND year(InvoiceDate)=2022)-1
--? Does rock outsell pop?
/*among*/ SELECT (SELECT sum(LineTotal) FROM InvoiceLine JOIN Album USING(AlbumId) JOIN Artist USING(ArtistId) JOIN Customer USING(CustomerId) WHERE Genre='Rock'), (SELECT sum(LineTotal) FROM InvoiceLine JOIN Album USING(AlbumId) JOIN Artist USING(ArtistId) JOIN Customer USING(CustomerId) WHERE Genre='Pop')
/*among*/ SELECT (SELECT sum(LineTotal) FROM InvoiceLine JOIN Album USING(AlbumId) JOIN Artist USING(ArtistId) JOIN Customer USING(CustomerId) WHERE Genre='Rock')-(SELECT sum(LineTotal) FROM InvoiceLine JOIN Album USING(AlbumId) JOIN Artist USING(ArtistId) JOIN Customer USING(CustomerId) WHERE Genre='Pop')
/*among*/ SELECT (SELECT sum(LineTotal) FROM InvoiceLine JOIN Album USING(AlbumId) JOIN Artist USING(ArtistId) JOIN Customer USING(CustomerId) WHERE Genre='Rock')/(SELECT sum(LineTotal) FROM InvoiceLine JOIN Album USING(AlbumId) JOIN Artist USING(ArtistId) JOIN Customer USING(CustomerId) WHERE Genre='Pop')-1
/*among*/ SELECT (SELECT sum(Quantity) FROM InvoiceLine JOIN Album USING(AlbumId) JOIN Artist USING(ArtistId) JOIN Customer USING(CustomerId) WHERE Genre='Rock'), (SELECT sum(Quantity) FROM InvoiceLine JOIN Album USING(AlbumId) JOIN Artist USING(ArtistId) JOIN Customer USING(CustomerId) WHERE Genre='Pop')
/*among*/ SELECT (SELECT sum(Quantity) FROM InvoiceLine JOIN Album USING(AlbumId) JOIN Artist USING(ArtistId) JOIN Customer USING(CustomerId) WHERE Genre='Rock')-(SELECT sum(Quantity) FROM InvoiceLine JOIN Album USING(AlbumId) JOIN Artist USING(ArtistId) JOIN Customer USING(CustomerId) WHERE Genre='Pop')
/*among*/ SELECT (SELECT sum(Quantity) FROM InvoiceLine JOIN Album USING(AlbumId) JOIN Artist USING(ArtistId) JOIN Customer USING(CustomerId) WHERE Genre='Rock')/(SELECT sum(Quantity) FROM InvoiceLine JOIN Album USING(AlbumId) JOIN Artist USING(ArtistId) JOIN Customer USING(CustomerId) WHERE Genre='Pop')-1
--? Top 5 albums by revenue
SELECT Title FROM InvoiceLine JOIN Album USING(AlbumId) JOIN Artist USING(ArtistId) JOIN Customer USING(CustomerId) GROUP BY Title ORDER BY sum(LineTotal) DESC LIMIT 5
--? Which rep had the highest sales in 2023?
/*first*/ SELECT SupportRep FROM InvoiceLine JOIN Album USING(AlbumId) JOIN Artist USING(ArtistId) JOIN Customer USING(CustomerId) WHERE year(InvoiceDate)=2023 GROUP BY SupportRep ORDER BY sum(LineTotal) DESC
--? What were our sales last year? >> break it down by format
SELECT sum(LineTotal) FROM InvoiceLine JOIN Album USING(AlbumId) JOIN Artist USING(ArtistId) JOIN Customer USING(CustomerId) WHERE year(InvoiceDate)=2023 GROUP BY MediaType
--? Top 5 albums by revenue >> only in the USA
SELECT Title FROM InvoiceLine JOIN Album USING(AlbumId) JOIN Artist USING(ArtistId) JOIN Customer USING(CustomerId) WHERE Country='USA' GROUP BY Title ORDER BY sum(LineTotal) DESC LIMIT 5
--? number of invoices in 2022 >> 2023?
SELECT count(DISTINCT InvoiceId) FROM InvoiceLine JOIN Album USING(AlbumId) JOIN Artist USING(ArtistId) JOIN Customer USING(CustomerId) WHERE year(InvoiceDate)=2023
--? what's our profit on vinyl?
--? Which record label sells best?
