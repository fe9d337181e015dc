-- today: 2023-11-06
CREATE TABLE _b AS SELECT i,pick(i,'r',[1,2,3,4,5,6,7,8,9,10]) r,pick(i,'v',['Pinot Noir','Chardonnay','Cabernet Sauvignon','Red Blend','Riesling','Sauvignon Blanc','Malbec','Rosé']) v,round(82+(rnd(i,'p')+rnd(i,'q'))*8)::INT p FROM range(1,2201) t(i);
CREATE TABLE wine_ratings AS SELECT i review_id,['US','France','Italy','US','Spain','France','Argentina','Chile','Italy','Germany'][r] country,['California','Bordeaux','Tuscany','Oregon','Rioja','Burgundy','Mendoza','Maipo Valley','Piedmont','Mosel'][r] province,['Stonegate','Belair','Poggio','Fernhill','Valdemar','Clairmont','Altura','Los Robles','Cascina','Steinberg'][r]||' '||pick(i,'w',['Cellars','Estate','Vineyards','Family']) winery,v variety,CASE WHEN v='Rosé' THEN 'Rosé' WHEN v IN ('Chardonnay','Riesling','Sauvignon Blanc') THEN 'White' ELSE 'Red' END category,num(i,'y',2013,2020) vintage,pick(i,'de',[NULL,'Reserve','Old Vine','Single Vineyard','Barrel Select']) designation,concat_ws(' ',winery,vintage,designation,v) title,p points,CASE WHEN rnd(i,'n')>.05 THEN round(8+(p-82)**2*rnd(i,'pr')*[.8,.9,.7,.6,.4,1.4,.3,.2,.8,.5][r]+rnd(i,'p2')*10)::INT END price,num(i,'a',115,140)/10+(category='Red')::INT abv,num(i,'cs',2,400)*25 cases_produced,pick(i,'t',['Roger Vance','Kerin Doyle','Paul Greer','Anna Lindqvist','Matt Keller',NULL]) taster_name,DATE '2021-06-01'+num(i,'d',0,882)::INT date_published,(p>=91 AND rnd(i,'ec')<.45) editors_choice,pick(i,'x',['Ripe','Fresh','Earthy','Firm','Supple'])||' with notes of '||pick(i,'z',['cherry','oak and vanilla','citrus','spice','wet stone'])||'.' description FROM _b;
--? Average score by country
SELECT avg(points) FROM wine_ratings GROUP BY country
--? How many Italian wines have we reviewed?
SELECT count(*) FROM wine_ratings WHERE country='Italy'
--? average price of Oregon pinot
SELECT avg(price) FROM wine_ratings WHERE province='Oregon' AND variety='Pinot Noir'
--? reviews published last month
SELECT count(*) FROM wine_ratings WHERE date_published>='2023-10-01'
--? How many wines under $20 scored 90 or more?
SELECT count(*) FROM wine_ratings WHERE price<20 AND points>=90
--? number of reviews per taster this year
SELECT count(*) FROM wine_ratings WHERE year(date_published)=2023 GROUP BY taster_name
SELECT count(*) FROM wine_ratings WHERE year(date_published)=2023 AND taster_name IS NOT NULL GROUP BY taster_name
--? How many different wineries are there?
SELECT count(DISTINCT winery) FROM wine_ratings
--? average rating of the 2016 vintage
SELECT avg(points) FROM wine_ratings WHERE vintage=2016
--? Who's our harshest critic?
/*first*/ SELECT taster_name FROM wine_ratings WHERE taster_name IS NOT NULL GROUP BY 1 ORDER BY avg(points)
--? how strong are the reds on average
SELECT avg(abv) FROM wine_ratings WHERE category='Red'
--? What does a bottle of Rioja usually cost?
SELECT avg(price) FROM wine_ratings WHERE province='Rioja'
SELECT median(price) FROM wine_ratings WHERE province='Rioja'
--? which grape do we cover most
/*first*/ SELECT variety FROM wine_ratings GROUP BY 1 ORDER BY count(*) DESC
--? What share of wines are editors' choice?
/*among*/ SELECT avg(editors_choice::INT) FROM wine_ratings
--? percent of French wines scoring at least 92
/*among*/ SELECT avg((points>=92)::INT) FROM wine_ratings WHERE country='France'
--? What fraction have no price listed?
/*among*/ SELECT avg((price IS NULL)::INT) FROM wine_ratings
--? Is Burgundy more expensive than Bordeaux?
/*among*/ SELECT avg(price) FROM wine_ratings WHERE province IN ('Burgundy','Bordeaux') GROUP BY province
--? red vs white average points
/*among*/ SELECT avg(points) FROM wine_ratings WHERE category IN ('Red','White') GROUP BY category
--? How has the number of reviews changed month to month this year?
SELECT count(*) FROM wine_ratings WHERE year(date_published)=2023 GROUP BY month(date_published)
--? Top 5 wineries by average score
SELECT winery FROM wine_ratings GROUP BY 1 ORDER BY avg(points) DESC LIMIT 5
--? What's the most expensive wine?
/*first*/ SELECT title FROM wine_ratings ORDER BY price DESC
--? How many Italian wines have we reviewed? >> just the whites
SELECT count(*) FROM wine_ratings WHERE country='Italy' AND category='White'
--? Average score by country >> price instead
SELECT avg(price) FROM wine_ratings GROUP BY country
--? average price of Oregon pinot >> and California?
SELECT avg(price) FROM wine_ratings WHERE province='California' AND variety='Pinot Noir'
--? How many bottles of Malbec did we sell?
--? average score for screw cap vs cork
