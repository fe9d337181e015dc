-- today: 2024-11-05
-- weight: 3
CREATE TABLE _t AS SELECT i, DATE '2023-01-01'+num(i,'d',0,669)::INT d, pick(i,'k',[1,2,3,4,5,6,7,8]) k, ['Kodak Gold 200 Film','Canon 50mm f1.8 Lens','Olympus Trip 35','Pentax K1000 Body','Leather Neck Strap','Nikon FM2 Body','Sigma 28mm Lens','Manfrotto Tripod'][k] item, ['Film','Lenses','Cameras','Cameras','Accessories','Cameras','Lenses','Accessories'][k] cat, if(k=1,num(i,'q',1,5),1) q, round([11,85,70,150,19,320,65,55][k]*(.85+.3*rnd(i,'p')),2) p, pick(i,'c',['United States','United States','United States','Canada','Germany','Japan','Australia']) co, if(co='United States',pick(i,'s',[0,6.5,9.95]),24.5) sh, if(co='United States',round(q*p*.07,2),0) tax, q*p sub, round(sub+sh+tax,2) tot, round(tot*.13+.3,2) fee, rnd(i,'a')<.38 promo, if(promo,round(tot*.05,2),0) ad, if(k=1,'Buy It Now',pick(i,'f',['Buy It Now','Best Offer','Auction'])) fmt, if(d>='2024-10-27',NULL,d+num(i,'h',0,4)::INT) sd, if(sd IS NULL,NULL,pick(i,'b',['Positive',NULL,'Positive',NULL,'Positive','Positive',NULL,'Positive','Neutral','Negative'])) fb, if(sd IS NOT NULL AND rnd(i,'r')<.06,tot,0) rf, 'shutter_'||num(i,'u',100,799) buyer FROM range(1,1901) t(i);
CREATE TABLE orders_report AS SELECT 1000+i "Sales Record Number", buyer "Buyer Username", co "Ship To Country", item "Item Title", cat "Store Category", fmt "Listing Format", if(promo,'Yes','No') "Sold Via Promoted Listings", q Quantity, p "Sold For", sh "Shipping And Handling", tax "eBay Collected Tax", tot "Total Price", fee "Final Value Fee", ad "Ad Fee", rf "Refund Amount", d "Sale Date", sd "Shipped On Date", fb "Feedback Received" FROM _t;
--? total sales this year
SELECT sum(tot) FROM _t WHERE year(d)=2024
SELECT sum(sub) FROM _t WHERE year(d)=2024
--? How many orders went to Canada?
SELECT count(*) FROM _t WHERE co='Canada'
SELECT count(*) FROM _t WHERE co='Canada' AND sd IS NOT NULL
--? ad fees last month
SELECT sum(ad) FROM _t WHERE d>='2024-10-01'
--? Average price of a Pentax K1000
SELECT avg(p) FROM _t WHERE k=4
--? units sold by category
SELECT sum(q) FROM _t GROUP BY cat
--? How much did we refund in 2023?
SELECT sum(rf) FROM _t WHERE year(d)=2023
--? auction orders in September
SELECT count(*) FROM _t WHERE fmt='Auction' AND year(d)=2024 AND month(d)=9
--? how many parcels still need to go out?
SELECT count(*) FROM _t WHERE sd IS NULL
--? What was eBay's cut this year?
SELECT sum(fee) FROM _t WHERE year(d)=2024
SELECT sum(fee+ad) FROM _t WHERE year(d)=2024
--? how quickly do we dispatch
SELECT avg(sd-d) FROM _t
--? postage charged in August
SELECT COLUMNS(*)::DOUBLE FROM (SELECT sum(sh) FROM _t WHERE year(d)=2024 AND month(d)=8)
--? How many bad reviews have we had?
SELECT count(*) FROM _t WHERE fb='Negative'
--? what percent of orders come from promoted listings
/*among*/ SELECT avg(promo::INT) FROM _t
--? Refund rate on cameras
/*among*/ SELECT avg((rf>0)::INT) FROM _t WHERE cat='Cameras'
/*among*/ SELECT sum(rf)/sum(tot) FROM _t WHERE cat='Cameras'
--? share of orders outside the US
/*among*/ SELECT avg((co<>'United States')::INT) FROM _t
--? orders per month in 2024
SELECT count(*) FROM _t WHERE year(d)=2024 GROUP BY month(d)
--? Do lenses fetch more at auction or buy it now?
/*among*/ SELECT avg(p) FROM _t WHERE cat='Lenses' AND fmt<>'Best Offer' GROUP BY fmt
--? October sales vs October last year
/*among*/ SELECT sum(tot) FROM _t WHERE month(d)=10 GROUP BY year(d)
/*among*/ SELECT sum(sub) FROM _t WHERE month(d)=10 GROUP BY year(d)
--? Top 3 items by revenue
SELECT item FROM _t GROUP BY 1 ORDER BY sum(tot) DESC LIMIT 3
SELECT item FROM _t GROUP BY 1 ORDER BY sum(sub) DESC LIMIT 3
--? which country has the fewest orders
/*first*/ SELECT co FROM _t GROUP BY 1 ORDER BY count(*)
--? How many orders went to Canada? >> Japan?
SELECT count(*) FROM _t WHERE co='Japan'
SELECT count(*) FROM _t WHERE co='Japan' AND sd IS NOT NULL
--? ad fees last month >> by category
SELECT sum(ad) FROM _t WHERE d>='2024-10-01' GROUP BY cat
--? How much did we refund in 2023? >> and this year
SELECT sum(rf) FROM _t WHERE year(d)=2024
--? What did we pay for the Nikons we bought in?
--? page views per listing
