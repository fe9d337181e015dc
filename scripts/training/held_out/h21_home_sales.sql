-- today: 2023-07-06
CREATE TABLE _b AS SELECT i,num(i,'n',1,9) n,DATE '2020-01-02'+num(i,'d',0,1275)::INT d,num(i,'b',1,5) b,550+b*330+num(i,'s',0,900) s,rnd(i,'w')<.05 w FROM range(1,2401) t(i);
CREATE TABLE house_sales AS SELECT 520100000+i*37 pid,d sale_date,round(s*(105+n*13+rnd(i,'p')*50)*(1+(year(d)-2020)*.07)*(1+w::INT*.5),-2)::INT sale_price,round(sale_price*(.7+rnd(i,'av')*.2),-2)::INT assessed_val,['Old Town','Brookside','Sawyer','Edgewood','Mill Creek','College Park','Somerset','Timberline','Stone Ridge'][n] neighborhood,50010+n//2 zipcode,pick(i,'t',['Single Family','Single Family','Townhouse','Condo','Duplex']) bldg_type,b bedrooms,1+floor(b*rnd(i,'ba')*1.4)/2 bathrooms,s sqft_living,s+num(i,'l',800,14000) sqft_lot,CASE WHEN rnd(i,'bs')<.5 THEN 0 ELSE s//3 END sqft_basement,num(i,'fl',1,2) floors,w::INT waterfront,pick(i,'c',['3 - Average','4 - Good','2 - Fair','5 - Very Good','1 - Poor']) overall_cond,num(i,'y',1915,2019) yr_built,CASE WHEN rnd(i,'r')<.2 AND yr_built<1990 THEN num(i,'ry',1995,2019) END yr_renovated,num(i,'g',0,3) garage_cars,CASE WHEN rnd(i,'ac')<.8 THEN 'Y' ELSE 'N' END central_air,pick(i,'sc',['Normal','Normal','Normal','Normal','Foreclosure','Family']) sale_condition,num(i,'dm',3,70)+(9-n)*4 days_on_market,round(42+n/100+rnd(i,'la')/100,4) lat,round(-93.6-rnd(i,'lo')/10,4) "long" FROM _b;
--? How many homes sold last month?
SELECT count(*) FROM house_sales WHERE sale_date>='2023-06-01'
--? Median price in Brookside
SELECT median(sale_price) FROM house_sales WHERE neighborhood='Brookside'
--? average price by number of bedrooms
SELECT avg(sale_price) FROM house_sales GROUP BY bedrooms
--? total value of sales in 2022
SELECT sum(sale_price) FROM house_sales WHERE year(sale_date)=2022
--? How many condos sold this year?
SELECT count(*) FROM house_sales WHERE year(sale_date)=2023 AND bldg_type='Condo'
--? average lot size in Timberline
SELECT avg(sqft_lot) FROM house_sales WHERE neighborhood='Timberline'
--? homes sold that were built before 1950
SELECT count(*) FROM house_sales WHERE yr_built<1950
--? number of sales by property type
SELECT count(*) FROM house_sales GROUP BY bldg_type
--? How long does it take to sell a place?
SELECT avg(days_on_market) FROM house_sales
SELECT median(days_on_market) FROM house_sales
--? What's the priciest part of town?
/*first*/ SELECT neighborhood FROM house_sales GROUP BY 1 ORDER BY avg(sale_price) DESC
--? what does a 3 bed go for
SELECT avg(sale_price) FROM house_sales WHERE bedrooms=3
SELECT median(sale_price) FROM house_sales WHERE bedrooms=3
--? how many have been remodeled?
SELECT count(yr_renovated) FROM house_sales
--? Price per square foot in Somerset
SELECT avg(sale_price/sqft_living) FROM house_sales WHERE neighborhood='Somerset'
SELECT sum(sale_price)/sum(sqft_living) FROM house_sales WHERE neighborhood='Somerset'
--? What share of sales were foreclosures?
/*among*/ SELECT avg((sale_condition='Foreclosure')::INT) FROM house_sales
--? percent of homes with air conditioning
/*among*/ SELECT avg((central_air='Y')::INT) FROM house_sales
--? How much did the average price rise from 2020 to 2022?
/*among*/ SELECT avg(sale_price) FROM house_sales WHERE year(sale_date) IN (2020,2022) GROUP BY year(sale_date)
/*among*/ SELECT avg(sale_price) FILTER(year(sale_date)=2022)-avg(sale_price) FILTER(year(sale_date)=2020) FROM house_sales
/*among*/ SELECT avg(sale_price) FILTER(year(sale_date)=2022)/avg(sale_price) FILTER(year(sale_date)=2020)-1 FROM house_sales
--? Do waterfront homes sell for more?
/*among*/ SELECT avg(sale_price) FROM house_sales GROUP BY waterfront
/*among*/ SELECT median(sale_price) FROM house_sales GROUP BY waterfront
--? homes sold per month in 2022
SELECT count(*) FROM house_sales WHERE year(sale_date)=2022 GROUP BY month(sale_date)
--? Which zip had the most sales?
/*first*/ SELECT zipcode FROM house_sales GROUP BY 1 ORDER BY count(*) DESC
--? 3 cheapest neighborhoods on average
SELECT neighborhood FROM house_sales GROUP BY 1 ORDER BY avg(sale_price) LIMIT 3
--? Median price in Brookside >> only townhouses
SELECT median(sale_price) FROM house_sales WHERE neighborhood='Brookside' AND bldg_type='Townhouse'
--? How many homes sold last month? >> and in March?
SELECT count(*) FROM house_sales WHERE strftime(sale_date,'%Y-%m')='2023-03'
--? total value of sales in 2022 >> by neighborhood
SELECT sum(sale_price) FROM house_sales WHERE year(sale_date)=2022 GROUP BY neighborhood
--? Which agent sold the most homes?
--? average monthly rent in Old Town
