-- today: 2024-06-12
CREATE TABLE _a AS SELECT i, pick(i,'n',[1,2,3,4,5,6,7,8,9]) n, pick(i,'b',[2,1,3,0,4]) b, num(i,'a',1,6) a FROM range(1,1801) t(i);
CREATE TABLE listings AS SELECT 'L'||(30000+i) listingId, DATE '2023-06-01'+num(i,'d',0,335)::INT listedDate, ['Chicago','Chicago','Austin','Denver','Austin','Denver','Seattle','Seattle','Chicago'][n] city, ['Lakeview','Logan Square','Zilker','Highland','Mueller','Five Points','Ballard','Fremont','Pilsen'][n] neighborhood, pick(i,'t',['Apartment','Condo','House','Townhouse']) propertyType, b bedrooms, greatest(1,b-num(i,'ba',0,1)) bathrooms, 400+b*300+num(i,'s',0,350) squareFeet, (500+squareFeet*(0.9+rnd(i,'r')*0.8+n*0.04))::INT monthlyRent, (round(monthlyRent*pick(i,'de',[1,0.5,1.5])/50)*50)::INT securityDeposit, pick(i,'f',['Unfurnished','Semi-Furnished','Furnished']) furnishing, rnd(i,'p')<0.55 petsAllowed, pick(i,'pk',[0,1,2]) parkingSpaces, CASE WHEN rnd(i,'y0')>0.08 THEN num(i,'y',1920,2022) END yearBuilt, ['Keystone Realty','UrbanNest','Blue Door Homes','Parkside Leasing','Harbor Property Group','Maple & Main'][a] agency, pick(i,'st',['Leased','Leased','Active','Withdrawn']) status, CASE WHEN status='Leased' THEN listedDate+num(i,'l',3,40)::INT END leasedDate, num(i,'v',30,2900) pageViews, floor(pageViews*rnd(i,'q')*0.04)::INT inquiries FROM _a;
--? average rent by city
SELECT avg(monthlyRent) FROM listings GROUP BY city
--? how many active listings
SELECT count(*) FROM listings WHERE status='Active'
--? median rent for a 2 bed in Austin
SELECT median(monthlyRent) FROM listings WHERE bedrooms=2 AND city='Austin'
--? most expensive neighborhood
/*first*/ SELECT neighborhood FROM listings GROUP BY 1 ORDER BY avg(monthlyRent) DESC
--? cheapest house in Denver
/*first*/ SELECT listingId FROM listings WHERE city='Denver' AND propertyType='House' ORDER BY monthlyRent
/*among*/ SELECT min(monthlyRent) FROM listings WHERE city='Denver' AND propertyType='House'
--? listings per agency
SELECT count(*) FROM listings GROUP BY agency
--? how many pet friendly places under $2000
SELECT count(*) FROM listings WHERE petsAllowed AND monthlyRent<2000
--? deposit on L30777
SELECT securityDeposit FROM listings WHERE listingId='L30777'
--? how many were leased in March
SELECT count(*) FROM listings WHERE month(leasedDate)=3
--? average size by property type
SELECT avg(squareFeet) FROM listings GROUP BY propertyType
--? which agency gets the most enquiries
/*first*/ SELECT agency FROM listings GROUP BY 1 ORDER BY sum(inquiries) DESC
--? how many studios are there
SELECT count(*) FROM listings WHERE bedrooms=0
--? total views for Ballard listings
SELECT sum(pageViews) FROM listings WHERE neighborhood='Ballard'
--? number of condos built before 1950
SELECT count(*) FROM listings WHERE propertyType='Condo' AND yearBuilt<1950
--? rent per square foot by city
SELECT sum(monthlyRent)/sum(squareFeet) FROM listings GROUP BY city
SELECT avg(monthlyRent/squareFeet) FROM listings GROUP BY city
--? furnished vs unfurnished rent
/*among*/ SELECT avg(monthlyRent) FROM listings WHERE furnishing<>'Semi-Furnished' GROUP BY furnishing
--? what share of listings have parking
/*among*/ SELECT avg((parkingSpaces>0)::INT) FROM listings
--? new listings per month
SELECT count(*) FROM listings GROUP BY date_trunc('month',listedDate)
--? percent withdrawn by agency
SELECT avg((status='Withdrawn')::INT) FROM listings GROUP BY agency
--? inquiries per view
SELECT sum(inquiries)/sum(pageViews) FROM listings
--? How many days does it take on average to lease a property?
SELECT avg(leasedDate-listedDate) FROM listings
--? how many listings ask a deposit higher than the rent
SELECT count(*) FROM listings WHERE securityDeposit>monthlyRent
--? correlation between size and rent
/*among*/ SELECT corr(squareFeet,monthlyRent) FROM listings
--? is Seattle more expensive than Chicago?
/*among*/ SELECT avg(monthlyRent) FROM listings WHERE city IN ('Seattle','Chicago') GROUP BY city
--? average rent by bedrooms >> in Logan Square
SELECT avg(monthlyRent) FROM listings WHERE neighborhood='Logan Square' GROUP BY bedrooms
--? how many townhouses >> that allow pets
SELECT count(*) FROM listings WHERE propertyType='Townhouse' AND petsAllowed
--? average rent in Zilker >> and the deposit?
SELECT avg(securityDeposit) FROM listings WHERE neighborhood='Zilker'
--? how many listings have a pool
--? average rent in Boston
--? commission earned by UrbanNest
