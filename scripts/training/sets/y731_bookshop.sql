-- today: 2024-12-02
-- weight: 3
CREATE TABLE authors AS SELECT 'A'||(100+i) au_id, ['Nora Whitfield','Tomas Reyes','Imogen Clarke','Sanjay Rao','Beth Okoro','Henrik Dahl','Cora Lindsay','Felix Marsh','Yuki Mori','Alan Pryce','Greta Voss','Owen Tull'][i] au_name, pick(i,'n',['UK','US','Canada']) au_country FROM range(1,13) t(i);
CREATE TABLE publishers AS FROM (VALUES ('P1','Harbor House','Boston'),('P2','Lantern Press','London'),('P3','Quill & Stone','Toronto'),('P4','Bluebird Books','New York')) t(pub_id,pub_name,pub_city);
CREATE TABLE titles AS SELECT 'T'||(1000+i) title_id, 'The '||['Salt','Winter','Glass','Last','Secret','Copper','Quiet','Burning','Little','Distant'][1+i%10]||' '||['Orchard','Harbour','Kitchen','Map','Crown','Witness'][1+i//10] title, 'A'||(101+i%12) au_id, 'P'||num(i,'p',1,4) pub_id, ['Mystery','Romance','Children','Cookery','SciFi/Fantasy','Biography'][1+i%6] genre, pick(i,'f',['Paperback','Hardcover']) binding, (num(i,'pr',8,15)+(binding='Hardcover')::INT*12+0.99)::DOUBLE list_price, num(i,'pg',90,640) pages, DATE '2016-01-01'+num(i,'pd',0,2500)::INT pubdate, greatest(0,num(i,'oh',-8,70)) qty_on_hand FROM range(60) t(i);
CREATE TABLE sales AS SELECT 'S'||(30000+i) ord_num, DATE '2023-01-01'+num(i,'d',0,699)::INT ord_date, title_id, pick(i,'s',['Cathedral Square','Campus','Web Shop','Seafront']) stor_name, pick(i,'c',['Retail','Retail','Book Club','School','Library']) cust_type, CASE WHEN cust_type='Retail' THEN pick(i,'q',[1,1,2]) ELSE num(i,'q',2,12) END qty, CASE cust_type WHEN 'Retail' THEN 0 WHEN 'Book Club' THEN 0.1 ELSE 0.2 END disc, round(qty*list_price*(1-disc),2) net_amt, round(qty*list_price*0.55,2) cost_amt, CASE WHEN cust_type IN('School','Library') THEN 'Net 30' ELSE 'Immediate' END payterms FROM (SELECT i, 'T'||(1000+floor(rnd(i,'t')**1.4*60)::INT) title_id FROM range(2500) t(i)) JOIN titles USING(title_id) ORDER BY 2,1;
--? How many books did we sell last month?
SELECT sum(qty) FROM sales JOIN titles USING(title_id) JOIN authors USING(au_id) JOIN publishers USING(pub_id) WHERE strftime(ord_date,'%Y-%m')='2024-11'
--? revenue by publisher
SELECT sum(net_amt) FROM sales JOIN titles USING(title_id) JOIN authors USING(au_id) JOIN publishers USING(pub_id) GROUP BY pub_name
--? Campus store revenue this year
SELECT sum(net_amt) FROM sales JOIN titles USING(title_id) JOIN authors USING(au_id) JOIN publishers USING(pub_id) WHERE stor_name='Campus' AND year(ord_date)=2024
--? how many mystery titles do we list
SELECT count(*) FROM titles WHERE genre='Mystery'
--? Copies of The Salt Orchard in stock
SELECT qty_on_hand FROM titles WHERE title='The Salt Orchard'
--? average hardback price
SELECT avg(list_price) FROM titles WHERE binding='Hardcover'
--? orders from schools in 2023
SELECT count(*) FROM sales JOIN titles USING(title_id) JOIN authors USING(au_id) JOIN publishers USING(pub_id) WHERE cust_type='School' AND year(ord_date)=2023
--? copies sold by genre this year
SELECT sum(qty) FROM sales JOIN titles USING(title_id) JOIN authors USING(au_id) JOIN publishers USING(pub_id) WHERE year(ord_date)=2024 GROUP BY genre
--? Which writer earns us the most?
/*first*/ SELECT au_name FROM sales JOIN titles USING(title_id) JOIN authors USING(au_id) JOIN publishers USING(pub_id) GROUP BY au_name ORDER BY sum(net_amt) DESC
/*first*/ SELECT au_name FROM sales JOIN titles USING(title_id) JOIN authors USING(au_id) JOIN publishers USING(pub_id) GROUP BY au_name ORDER BY sum(net_amt-cost_amt) DESC
--? what have we run out of?
SELECT title FROM titles WHERE qty_on_hand=0
--? how much do kids' books bring in?
SELECT sum(net_amt) FROM sales JOIN titles USING(title_id) JOIN authors USING(au_id) JOIN publishers USING(pub_id) WHERE genre='Children'
--? What did we clear after paying for the books this year?
SELECT sum(net_amt-cost_amt) FROM sales JOIN titles USING(title_id) JOIN authors USING(au_id) JOIN publishers USING(pub_id) WHERE year(ord_date)=2024
--? What share of revenue is online?
/*among*/ SELECT sum(net_amt) FILTER (WHERE stor_name='Web Shop')/sum(net_amt) FROM sales JOIN titles USING(title_id) JOIN authors USING(au_id) JOIN publishers USING(pub_id)
--? margin percent by customer type
SELECT 1-sum(cost_amt)/sum(net_amt) FROM sales JOIN titles USING(title_id) JOIN authors USING(au_id) JOIN publishers USING(pub_id) GROUP BY cust_type
--? what percent of orders get a discount
/*among*/ SELECT count(*) FILTER (WHERE disc>0)/count(*) FROM sales JOIN titles USING(title_id) JOIN authors USING(au_id) JOIN publishers USING(pub_id)
--? quarterly revenue in 2023
SELECT sum(net_amt) FROM sales JOIN titles USING(title_id) JOIN authors USING(au_id) JOIN publishers USING(pub_id) WHERE year(ord_date)=2023 GROUP BY quarter(ord_date)
--? Did we sell more copies in November than October?
/*among*/ SELECT (SELECT sum(qty) FROM sales JOIN titles USING(title_id) JOIN authors USING(au_id) JOIN publishers USING(pub_id) WHERE strftime(ord_date,'%Y-%m')='2024-11'), (SELECT sum(qty) FROM sales JOIN titles USING(title_id) JOIN authors USING(au_id) JOIN publishers USING(pub_id) WHERE strftime(ord_date,'%Y-%m')='2024-10')
/*among*/ SELECT (SELECT sum(qty) FROM sales JOIN titles USING(title_id) JOIN authors USING(au_id) JOIN publishers USING(pub_id) WHERE strftime(ord_date,'%Y-%m')='2024-11')-(SELECT sum(qty) FROM sales JOIN titles USING(title_id) JOIN authors USING(au_id) JOIN publishers USING(pub_id) WHERE strftime(ord_date,'%Y-%m')='2024-10')
/*among*/ SELECT (SELECT sum(qty) FROM sales JOIN titles USING(title_id) JOIN authors USING(au_id) JOIN publishers USING(pub_id) WHERE strftime(ord_date,'%Y-%m')='2024-11')/(SELECT sum(qty) FROM sales JOIN titles USING(title_id) JOIN authors USING(au_id) JOIN publishers USING(pub_id) WHERE strftime(ord_date,'%Y-%m')='2024-10')-1
--? paperback vs hardcover revenue
/*among*/ SELECT (SELECT sum(net_amt) FROM sales JOIN titles USING(title_id) JOIN authors USING(au_id) JOIN publishers USING(pub_id) WHERE binding='Paperback'), (SELECT sum(net_amt) FROM sales JOIN titles USING(title_id) JOIN authors USING(au_id) JOIN publishers USING(pub_id) WHERE binding='Hardcover')
/*among*/ SELECT (SELECT sum(net_amt) FROM sales JOIN titles USING(title_id) JOIN authors USING(au_id) JOIN publishers USING(pub_id) WHERE binding='Paperback')-(SELECT sum(net_amt) FROM sales JOIN titles USING(title_id) JOIN authors USING(au_id) JOIN publishers USING(pub_id) WHERE binding='Hardcover')
/*among*/ SELECT (SELECT sum(net_amt) FROM sales JOIN titles USING(title_id) JOIN authors USING(au_id) JOIN publishers USING(pub_id) WHERE binding='Paperback')/(SELECT sum(net_amt) FROM sales JOIN titles USING(title_id) JOIN authors USING(au_id) JOIN publishers USING(pub_id) WHERE binding='Hardcover')-1
--? our 5 bestsellers this year
SELECT title FROM sales JOIN titles USING(title_id) JOIN authors USING(au_id) JOIN publishers USING(pub_id) WHERE year(ord_date)=2024 GROUP BY title ORDER BY sum(qty) DESC LIMIT 5
SELECT title FROM sales JOIN titles USING(title_id) JOIN authors USING(au_id) JOIN publishers USING(pub_id) WHERE year(ord_date)=2024 GROUP BY title ORDER BY sum(net_amt) DESC LIMIT 5
--? Which shop has the lowest revenue?
/*first*/ SELECT stor_name FROM sales JOIN titles USING(title_id) JOIN authors USING(au_id) JOIN publishers USING(pub_id) GROUP BY stor_name ORDER BY sum(net_amt)
--? How many books did we sell last month? >> just romance
SELECT sum(qty) FROM sales JOIN titles USING(title_id) JOIN authors USING(au_id) JOIN publishers USING(pub_id) WHERE strftime(ord_date,'%Y-%m')='2024-11' AND genre='Romance'
--? Campus store revenue this year >> and Seafront?
SELECT sum(net_amt) FROM sales JOIN titles USING(title_id) JOIN authors USING(au_id) JOIN publishers USING(pub_id) WHERE stor_name='Seafront' AND year(ord_date)=2024
--? revenue by publisher >> copies instead
SELECT sum(qty) FROM sales JOIN titles USING(title_id) JOIN authors USING(au_id) JOIN publishers USING(pub_id) GROUP BY pub_name
--? Which book has the best reader ratings?
--? audiobook sales this year
