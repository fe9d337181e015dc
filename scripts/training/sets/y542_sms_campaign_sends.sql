-- today: 2024-08-02
-- weight: 3
CREATE TABLE sends AS SELECT pick(i,'n',['Flash Sale','New Arrivals','Weekend Deal','Back In Stock'])||' #'||(i+1) AS msg_name, DATE '2023-01-01'+(i*577//419)::INT AS send_dt, pick(i,'a',['All Subscribers','VIP','Lapsed','New Joiners']) AS audience, pick(i,'t',['SMS','MMS']) AS msg_type, pick(i,'o',['Priya','Jonas','Carla']) AS owner, pick(i,'d',[0,10,15,20]) AS discount_pct, num(i,'s',1500,24000) AS n_sent, (n_sent*(.93+rnd(i,'v')*.06))::INT AS n_delivered, (n_delivered*(.02+rnd(i,'c')*.1))::INT AS n_clicks, (n_clicks*(.02+rnd(i,'r')*.08))::INT AS n_orders, (n_delivered*rnd(i,'u')*.01)::INT AS n_unsubs, round(n_sent*if(msg_type='SMS',.011,.028),2) AS send_cost, round(n_orders*(35+rnd(i,'e')*40),2) AS attrib_revenue FROM range(420) t(i);
--? revenue last month
SELECT sum(attrib_revenue) FROM sends WHERE send_dt>='2024-07-01'
--? How many orders this year?
SELECT sum(n_orders) FROM sends WHERE year(send_dt)=2024
--? Unsubscribes by audience
SELECT sum(n_unsubs) FROM sends GROUP BY audience
--? What did MMS cost us in 2023?
SELECT sum(send_cost) FROM sends WHERE msg_type='MMS' AND year(send_dt)=2023
--? How many campaigns did Carla run?
SELECT count(*) FROM sends WHERE owner='Carla'
--? clicks from VIPs
SELECT sum(n_clicks) FROM sends WHERE audience='VIP'
--? average revenue per campaign
SELECT avg(attrib_revenue) FROM sends
--? Messages delivered in November
SELECT sum(n_delivered) FROM sends WHERE month(send_dt)=11
--? revenue by owner this year
SELECT sum(attrib_revenue) FROM sends WHERE year(send_dt)=2024 GROUP BY owner
--? How many campaigns had no discount?
SELECT count(*) FROM sends WHERE discount_pct=0
--? total orders from flash sales
SELECT sum(n_orders) FROM sends WHERE msg_name^@'Flash'
--? How many texts never arrived?
SELECT sum(n_sent-n_delivered) FROM sends
--? how many people opted out last month
SELECT sum(n_unsubs) FROM sends WHERE send_dt>='2024-07-01'
--? What's our delivery rate?
/*among*/ SELECT sum(n_delivered)/sum(n_sent) FROM sends
--? click rate by audience
SELECT sum(n_clicks)/sum(n_delivered) FROM sends GROUP BY audience
SELECT sum(n_clicks)/sum(n_sent) FROM sends GROUP BY audience
--? Cost per order this year
SELECT sum(send_cost)/sum(n_orders) FROM sends WHERE year(send_dt)=2024
--? What share of revenue comes from VIP?
/*among*/ SELECT sum(attrib_revenue*(audience='VIP')::INT)/sum(attrib_revenue) FROM sends
--? monthly revenue in 2024
SELECT sum(attrib_revenue) FROM sends WHERE year(send_dt)=2024 GROUP BY month(send_dt)
--? SMS vs MMS orders
/*among*/ SELECT sum(n_orders) FROM sends GROUP BY msg_type
--? Clicks in July 2024 compared with July 2023
/*among*/ SELECT sum(n_clicks) FROM sends WHERE month(send_dt)=7 GROUP BY year(send_dt)
--? Did Priya bring in more revenue than Jonas?
/*among*/ SELECT sum(attrib_revenue) FROM sends WHERE owner<>'Carla' GROUP BY owner
--? top 5 campaigns by revenue
SELECT msg_name FROM sends ORDER BY attrib_revenue DESC LIMIT 5
--? Which audience has the highest unsubscribe rate?
/*first*/ SELECT audience FROM sends GROUP BY 1 ORDER BY sum(n_unsubs)/sum(n_delivered) DESC
/*first*/ SELECT audience FROM sends GROUP BY 1 ORDER BY sum(n_unsubs)/sum(n_sent) DESC
--? most expensive send this year
/*first*/ SELECT msg_name FROM sends WHERE year(send_dt)=2024 ORDER BY send_cost DESC
--? Which owner got the fewest clicks?
/*first*/ SELECT owner FROM sends GROUP BY 1 ORDER BY sum(n_clicks)
--? revenue last month >> and the cost?
SELECT sum(send_cost) FROM sends WHERE send_dt>='2024-07-01'
--? How many orders this year? >> by audience
SELECT sum(n_orders) FROM sends WHERE year(send_dt)=2024 GROUP BY audience
--? top 5 campaigns by revenue >> just 2023
SELECT msg_name FROM sends WHERE year(send_dt)=2023 ORDER BY attrib_revenue DESC LIMIT 5
--? What's our open rate?
--? revenue by mobile carrier
