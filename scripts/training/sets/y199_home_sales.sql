-- today: 2025-06-04
-- weight: 3
CREATE TABLE closed_sales AS SELECT 'MLS'||(310000+i) mls_no, num(i,'no',2,980)||' '||pick(i,'sn',['Maple St','Ridge Rd','Lake Ave','Cedar Ln','Mill Dr','Park Blvd']) address, pick(i,'n',['Oakwood','Fairview','Harbor Point','Old Town','Greenhill','Southbank']) neighborhood, pick(i,'t',['Single Family','Condo','Townhouse','Duplex']) prop_type, CASE WHEN prop_type='Condo' THEN num(i,'b',1,3) ELSE num(i,'b',2,5) END beds, greatest(1,beds-num(i,'ba',0,3)/2) baths, 350+beds*380+num(i,'sq',0,600) sqft, num(i,'y',1925,2022) yr_built, num(i,'g',0,2) garage_spaces, CASE WHEN prop_type='Single Family' AND rnd(i,'p')<0.3 THEN 'Y' ELSE 'N' END pool, CASE WHEN prop_type IN ('Condo','Townhouse') THEN num(i,'h',12,55)*10 END hoa_monthly, DATE '2023-01-01'+num(i,'d',0,881)::INT close_date, num(i,'dm',3,110) dom, close_date-(dom+30)::INT list_date, (round(sqft*(170+rnd(neighborhood,'nb')*150)*(0.85+rnd(i,'lp')*0.3)*(1+(year(close_date)-2023)*0.05)/1000)*1000)::INT list_price, round(list_price*(0.92+rnd(i,'sp')*0.12),-2)::INT sold_price, pick(i,'ag',['Dana Ruiz','Tom Becker','Priya Shah','Leo Grant','Maya Chen','Carl Novak','Erin Walsh']) agent, pick(i,'f',['Conventional','Cash','FHA','VA']) financing, round(sold_price*pick(i,'cm',[0.025,0.03,0.02]),2) commission FROM range(1,1301) t(i);
--? How many homes did we sell last month?
SELECT count(*) FROM closed_sales WHERE close_date>='2025-05-01'
--? Median sale price in Oakwood
SELECT median(sold_price) FROM closed_sales WHERE neighborhood='Oakwood'
--? average price by property type
SELECT avg(sold_price) FROM closed_sales GROUP BY prop_type
--? Total commission this year
SELECT sum(commission) FROM closed_sales WHERE year(close_date)=2025
--? How many houses with a pool sold in 2024?
SELECT count(*) FROM closed_sales WHERE pool='Y' AND year(close_date)=2024
--? average HOA fee for condos
SELECT avg(hoa_monthly) FROM closed_sales WHERE prop_type='Condo'
--? number of sales over 600k
SELECT count(*) FROM closed_sales WHERE sold_price>600000
--? How long do homes sit before they sell?
SELECT avg(dom) FROM closed_sales
SELECT avg(close_date-list_date) FROM closed_sales
SELECT median(dom) FROM closed_sales
SELECT median(close_date-list_date) FROM closed_sales
--? How many went for over asking?
SELECT count(*) FROM closed_sales WHERE sold_price>list_price
--? What does a three-bedroom go for?
SELECT avg(sold_price) FROM closed_sales WHERE beds=3
SELECT median(sold_price) FROM closed_sales WHERE beds=3
--? What's the priciest part of town?
/*first*/ SELECT neighborhood FROM closed_sales GROUP BY 1 ORDER BY avg(sold_price) DESC
/*first*/ SELECT neighborhood FROM closed_sales GROUP BY 1 ORDER BY median(sold_price) DESC
/*first*/ SELECT neighborhood FROM closed_sales GROUP BY 1 ORDER BY avg(sold_price/sqft) DESC
--? How many deals has Priya done this year?
SELECT count(*) FROM closed_sales WHERE agent='Priya Shah' AND year(close_date)=2025
--? Price per square foot by neighborhood
SELECT avg(sold_price/sqft) FROM closed_sales GROUP BY neighborhood
SELECT sum(sold_price)/sum(sqft) FROM closed_sales GROUP BY neighborhood
SELECT median(sold_price/sqft) FROM closed_sales GROUP BY neighborhood
--? What share of buyers paid cash?
/*among*/ SELECT avg((financing='Cash')::INT) FROM closed_sales
--? sale to list ratio
/*among*/ SELECT avg(sold_price/list_price) FROM closed_sales
/*among*/ SELECT sum(sold_price)/sum(list_price) FROM closed_sales
--? How much did the average price rise from 2023 to 2024?
/*among*/ SELECT a,b FROM (SELECT avg(sold_price) FILTER(year(close_date)=2024) a,avg(sold_price) FILTER(year(close_date)=2023) b FROM closed_sales)
/*among*/ SELECT a-b FROM (SELECT avg(sold_price) FILTER(year(close_date)=2024) a,avg(sold_price) FILTER(year(close_date)=2023) b FROM closed_sales)
/*among*/ SELECT a/b-1 FROM (SELECT avg(sold_price) FILTER(year(close_date)=2024) a,avg(sold_price) FILTER(year(close_date)=2023) b FROM closed_sales)
--? Do condos sell faster than townhouses?
/*among*/ SELECT avg(dom) FROM closed_sales WHERE prop_type IN ('Condo','Townhouse') GROUP BY prop_type
/*among*/ SELECT avg(close_date-list_date) FROM closed_sales WHERE prop_type IN ('Condo','Townhouse') GROUP BY prop_type
/*among*/ SELECT median(dom) FROM closed_sales WHERE prop_type IN ('Condo','Townhouse') GROUP BY prop_type
/*among*/ SELECT median(close_date-list_date) FROM closed_sales WHERE prop_type IN ('Condo','Townhouse') GROUP BY prop_type
--? homes sold per quarter in 2024
SELECT count(*) FROM closed_sales WHERE year(close_date)=2024 GROUP BY quarter(close_date)
--? Top 3 agents by commission
SELECT agent FROM closed_sales GROUP BY 1 ORDER BY sum(commission) DESC LIMIT 3
--? What's the most expensive home we sold?
/*first*/ SELECT address FROM closed_sales ORDER BY sold_price DESC
/*first*/ SELECT mls_no FROM closed_sales ORDER BY sold_price DESC
/*first*/ SELECT sold_price FROM closed_sales ORDER BY sold_price DESC
--? Median sale price in Oakwood >> how about Old Town?
SELECT median(sold_price) FROM closed_sales WHERE neighborhood='Old Town'
--? Total commission this year >> by agent
SELECT sum(commission) FROM closed_sales WHERE year(close_date)=2025 GROUP BY agent
--? How many homes did we sell last month? >> only single family
SELECT count(*) FROM closed_sales WHERE close_date>='2025-05-01' AND prop_type='Single Family'
--? What's the average rent in Fairview?
--? average lot size
